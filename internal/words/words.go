// Package words holds a lesson's typeset words by id, and fills their slots.
// The page generator makes them from Markdown; the interface reads them back.
package words

import (
	"html"
	"strings"

	"github.com/live-lemmas/livelemmas/internal/notation"
)

// A Book looks up typeset words by id.
type Book func(id string) (text string, found bool)

// An entry that opens in bold or closes in italics is split, and those parts
// get these suffixes to its id.
const (
	Title = ".title"
	Aside = ".aside"
)

// A Mistake is the panic for an id or a slot that does not exist. The build
// provokes it, so that no reader has to.
type Mistake string

func (m Mistake) Error() string { return string(m) }

// HTML returns an entry with its slots filled.
func (b Book) HTML(id string, slots map[string]string) string {
	return b.fill(id, slots, notation.HTML)
}

// Text is HTML for an entry without markup, to use in an attribute.
func (b Book) Text(id string, slots map[string]string) string {
	text := b.fill(id, slots, func(value string) string { return html.EscapeString(notation.Plain(value)) })
	if strings.Contains(text, "<") {
		panic(Mistake("“" + id + "” must be plain text, without formulas or emphasis"))
	}
	return html.UnescapeString(text)
}

// Optional is HTML, or nothing if there is no such entry.
func (b Book) Optional(id string, slots map[string]string) string {
	if _, found := b(id); !found {
		return ""
	}
	return b.HTML(id, slots)
}

func (b Book) fill(id string, slots map[string]string, set func(string) string) string {
	text, found := b(id)
	if !found {
		kind, name, _ := strings.Cut(id, ".")
		panic(Mistake("no words for “" + id + "”: add “- " + name + ": …” under “## " + kind + "” in words.md"))
	}
	return Fill(text, func(name string) string {
		value, found := slots[name]
		if !found {
			panic(Mistake("“" + id + "” uses the slot {{" + name + "}}, which the run does not fill"))
		}
		return set(value)
	})
}

// Fill replaces each slot in text.
func Fill(text string, value func(name string) string) string {
	var filled strings.Builder
	for {
		before, rest, opens := strings.Cut(text, opening)
		if !opens && filled.Len() == 0 {
			return text
		}
		if filled.WriteString(before); !opens {
			return filled.String()
		}
		name, after, _ := strings.Cut(rest, closing)
		filled.WriteString(value(name))
		text = after
	}
}

// Slot is how a slot is marked in typeset words. Braces would not do: the TeX
// that a formula carries for screen readers is full of them.
func Slot(name string) string { return opening + name + closing }

const opening, closing = "⟦", "⟧"
