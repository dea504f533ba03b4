package content

// Every id type has the same four methods, so that ids read and write as their stable strings.

// The ids of each table: All lists them, and Parse reads one.
var (
	Rarities  = idsOf[Rarity]("rarity", grades[:])
	Ships     = idsOf[ShipID]("ship", ships[:])
	Weapons   = idsOf[WeaponID]("weapon", weapons[:])
	Modifiers = idsOf[ModifierID]("modifier", modifiers[:])
	Artifacts = idsOf[ArtifactID]("artifact", artifacts[:])
	Enemies   = idsOf[EnemyID]("enemy", enemies[:])
	Affixes   = idsOf[AffixID]("affix", affixes[:])
	Bosses    = idsOf[BossID]("boss", bosses[:])
	Planets   = idsOf[PlanetID]("planet", planets[:])
	Props     = idsOf[PropID]("prop", props[:])
	Rings     = idsOf[RingID]("event", rings[:])
	Boons     = idsOf[BoonID]("boon", boons[:])
	AllStats  = idsOf[Stat]("stat", statSpecs[:])
)

func (id Rarity) Spec() *Grade                     { return &grades[id] }
func (id Rarity) String() string                   { return Rarities.ID(id) }
func (id Rarity) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *Rarity) UnmarshalText(text []byte) error { return Rarities.Set(id, text) }

func (id ShipID) Spec() *Ship                      { return &ships[id] }
func (id ShipID) String() string                   { return Ships.ID(id) }
func (id ShipID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *ShipID) UnmarshalText(text []byte) error { return Ships.Set(id, text) }

func (id WeaponID) Spec() *Weapon                    { return &weapons[id] }
func (id WeaponID) String() string                   { return Weapons.ID(id) }
func (id WeaponID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *WeaponID) UnmarshalText(text []byte) error { return Weapons.Set(id, text) }

func (id ModifierID) Spec() *Modifier                  { return &modifiers[id] }
func (id ModifierID) String() string                   { return Modifiers.ID(id) }
func (id ModifierID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *ModifierID) UnmarshalText(text []byte) error { return Modifiers.Set(id, text) }

func (id ArtifactID) Spec() *Artifact                  { return &artifacts[id] }
func (id ArtifactID) String() string                   { return Artifacts.ID(id) }
func (id ArtifactID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *ArtifactID) UnmarshalText(text []byte) error { return Artifacts.Set(id, text) }

func (id EnemyID) Spec() *Enemy                     { return &enemies[id] }
func (id EnemyID) String() string                   { return Enemies.ID(id) }
func (id EnemyID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *EnemyID) UnmarshalText(text []byte) error { return Enemies.Set(id, text) }

func (id AffixID) Spec() *Affix                     { return &affixes[id] }
func (id AffixID) String() string                   { return Affixes.ID(id) }
func (id AffixID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *AffixID) UnmarshalText(text []byte) error { return Affixes.Set(id, text) }

func (id BossID) Spec() *Boss                      { return &bosses[id] }
func (id BossID) String() string                   { return Bosses.ID(id) }
func (id BossID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *BossID) UnmarshalText(text []byte) error { return Bosses.Set(id, text) }

func (id PlanetID) Spec() *Planet                    { return &planets[id] }
func (id PlanetID) String() string                   { return Planets.ID(id) }
func (id PlanetID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *PlanetID) UnmarshalText(text []byte) error { return Planets.Set(id, text) }

func (id PropID) Spec() *Prop                      { return &props[id] }
func (id PropID) String() string                   { return Props.ID(id) }
func (id PropID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *PropID) UnmarshalText(text []byte) error { return Props.Set(id, text) }

func (id RingID) Spec() *Ring                      { return &rings[id] }
func (id RingID) String() string                   { return Rings.ID(id) }
func (id RingID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *RingID) UnmarshalText(text []byte) error { return Rings.Set(id, text) }

func (id BoonID) Spec() *Boon                      { return &boons[id] }
func (id BoonID) String() string                   { return Boons.ID(id) }
func (id BoonID) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *BoonID) UnmarshalText(text []byte) error { return Boons.Set(id, text) }

func (id Stat) Spec() *StatSpec                  { return &statSpecs[id] }
func (id Stat) String() string                   { return AllStats.ID(id) }
func (id Stat) MarshalText() ([]byte, error)     { return []byte(id.String()), nil }
func (id *Stat) UnmarshalText(text []byte) error { return AllStats.Set(id, text) }
