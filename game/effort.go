package game

const (
	// mostEffort is several times the busiest tick of any bot. Only a contrived state reaches it, such as thousands of
	// enemies on one spot under piercing shots, whose tick would otherwise take hours.
	mostEffort = 16 << 20
	// eventEffort also bounds the memory of a tick's events.
	eventEffort = 64
	marksInLook = 4
)

// effort is the work of this tick so far, in looks at an enemy. Once it is all spent, searches find nothing more.
type effort int

// spend reports whether there was so much left.
func (e *effort) spend(looks int) bool {
	*e += effort(max(looks, 0))
	return *e <= mostEffort
}
