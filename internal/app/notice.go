package app

import (
	"strings"
	"time"

	"sstui/audio"
	"sstui/game/prose"
)

// noticeTime is how long a notice stays up.
const noticeTime = 8 * time.Second

// reply marks a notice as the answer to a key, which belongs to the page that it was given on.
type reply struct {
	// news is the notice that it covers, which comes back if its time is not up.
	news    string
	newsEnd time.Duration
	// A receipt stands in for the note of the entry that was bought, which by then tells of the next one's price.
	receipt bool
	entry   int
}

// Notify shows a line of news for a while, on whatever page.
func (a *App) Notify(notice string, now time.Duration) {
	a.notice, a.noticeEnd, a.reply, a.changed = notice, now+noticeTime, nil, true
}

// answer shows a line for a while, or until the player chooses again or leaves the page.
func (a *App) answer(text string) {
	a.dropAnswer()
	covered := &reply{news: a.notice, newsEnd: a.noticeEnd}
	a.Notify(text, a.now)
	a.reply = covered
}

func (a *App) giveReceipt(text string) {
	a.answer(text)
	a.reply.receipt, a.reply.entry = true, a.page().focus
}

func (a *App) refuseWith(reason string) {
	a.cue(audio.MenuRefuse)
	a.answer(prose.Capital(reason))
}

func (a *App) dropAnswer() {
	if r := a.reply; r != nil {
		a.notice, a.noticeEnd, a.reply, a.changed = pick(a.now < r.newsEnd, r.news, ""), r.newsEnd, nil, true
	}
}

func (a *App) showsReceipt(entry int) bool {
	return a.reply != nil && a.reply.receipt && a.reply.entry == entry
}

// menuNotice is the news if there is any, and otherwise any answer with the page's caveat.
func (a *App) menuNotice() string {
	if a.notice != "" && a.reply == nil {
		return a.notice
	}
	return strings.TrimSpace(a.notice + " " + a.page().caveat)
}
