// Package codex puts the content tables into words, for the codex and for cards. It reads its figures from the
// tables that the rules run on.
package codex

import (
	"fmt"
	"math"
	"strconv"

	"sstui/game/content"
)

// Fact is a labelled figure.
type Fact struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// Page describes one thing.
type Page struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Kind  string `json:"kind"`
	Text  string `json:"text"`
	Facts []Fact `json:"facts,omitempty"`
}

// Book is every page.
type Book struct {
	Weapons   []Page `json:"weapons"`
	Modifiers []Page `json:"modifiers"`
	Artifacts []Page `json:"artifacts"`
	Enemies   []Page `json:"enemies"`
	Affixes   []Page `json:"affixes"`
	Bosses    []Page `json:"bosses"`
	Ships     []Page `json:"ships"`
	Planets   []Page `json:"planets"`
	Events    []Page `json:"events"`
	Props     []Page `json:"props"`
	Boons     []Page `json:"boons"`
}

// Chapter is the pages of one kind.
type Chapter struct {
	Title string
	Pages []Page
}

// Open writes the book.
func Open() Book {
	return Book{
		Weapons:   each(content.Weapons.All(), weaponPage),
		Modifiers: each(content.Modifiers.All(), modifierPage),
		Artifacts: each(content.Artifacts.All(), artifactPage),
		Enemies:   each(content.Enemies.All(), enemyPage),
		Affixes:   each(content.Affixes.All(), affixPage),
		Bosses:    each(content.Bosses.All(), bossPage),
		Ships:     each(content.Ships.All(), shipPage),
		Planets:   each(content.Planets.All(), planetPage),
		Events:    each(content.Rings.All(), ringPage),
		Props:     each(content.Props.All(), propPage),
		Boons:     each(content.Boons.All(), boonPage),
	}
}

// Chapters returns the book in reading order.
func (b Book) Chapters() []Chapter {
	return []Chapter{
		{"Weapons", b.Weapons}, {"Modifiers", b.Modifiers}, {"Artifacts", b.Artifacts}, {"Enemies", b.Enemies},
		{"Affixes", b.Affixes}, {"Bosses", b.Bosses}, {"Ships", b.Ships}, {"Planets", b.Planets},
		{"Events", b.Events}, {"Props", b.Props}, {"Boons", b.Boons},
	}
}

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func page(entry content.Entry, kind, text string, facts ...Fact) Page {
	return Page{entry.ID, entry.Name, kind, text, facts}
}

// num gives a number as prose shows it: three figures or so, and in thousands once it is too long for a card.
func num(v float64) string {
	scale := 100.0
	if size := math.Abs(v); size >= 1e5 {
		return fmt.Sprintf("%.0fk", v/1000)
	} else if size >= 100 {
		scale = 1
	} else if size >= 10 {
		scale = 10
	}
	return strconv.FormatFloat(math.Round(v*scale)/scale, 'f', -1, 64)
}

func percent(share float64) string { return num(100*share) + "%" }

func seconds(v float64) string { return num(v) + " s" }
