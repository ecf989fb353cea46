package nofreelunch

import (
	"slices"
	"strconv"

	"github.com/live-lemmas/livelemmas/internal/figure"
	"github.com/live-lemmas/livelemmas/internal/lesson"
	"github.com/live-lemmas/livelemmas/solvers/nofreelunch"
)

// drawCards deals the table: the draws, the cards, the learner's guesses, and
// two worlds that differ on one hidden card.
func (r *run) drawCards(c *figure.Canvas, f *lesson.Frame) {
	twins := f.Shows("twins") && r.card >= 0
	// Heights in ems: the draws, the cards, the guesses, and the twins below.
	need := 9.4
	if twins {
		need = 16.6
	}
	margin := 3.6 * c.Em
	pitch := min((c.W()-margin-1.9*c.Em)/float64(r.n), 3.4*c.H()/need)
	unit := min(c.H()/need, max(pitch/2.5, 1.1*c.Em))
	top := (c.H() - need*unit) / 2
	s := strip{c.Sheet(), margin + (c.W()-margin-1.9*c.Em-pitch*float64(r.n))/2, pitch, c.Em}
	y := func(ems float64) float64 { return top + ems*unit }
	name := func(ink figure.Ink, text string, at float64) {
		s.Write(figure.Plain(ink).From(figure.End), text, figure.Pt(s.left-0.4*c.Em, at))
	}
	world := r.onTable(f)
	answer := r.predict(world)

	if twins {
		column := s.box(r.card, y(10), 15.2*unit).Grown(min(0.06*pitch, 0.25*c.Em))
		column.Y0, column.Y1 = y(1.1), y(16.5)
		s.Boxes(figure.Wash(twinInk, 0.13), 6, column)
	}
	name(seenInk, "draws", y(1.1))
	r.drawDraws(s, y(1.1), y(2.5))
	name(figure.Grey, "cards", y(4.5))
	s.faces(seenInk, r.seen, 3.9*unit, lineup{world, y(4.5)})
	backs := s.backs(r.hidden, y(4.5), 3.9*unit)
	if f.Lit("hidden") {
		s.Boxes(figure.Lit(), pitch/14, backs...)
	}
	name(figure.Grey, "guess", y(8.1))
	s.faces(figure.Black, r.hidden, 2*unit, lineup{answer, y(8.1)})
	r.guessHandles(s, answer, y(8.1))
	r.tabulateCards(c, world, answer, twins)
	if !twins {
		return
	}

	var pair []lineup
	for i, each := range []nofreelunch.World{world, flipped(world, r.card)} {
		at := y(12.5 + 2.6*float64(i))
		name(figure.Grey, []string{"world", "twin"}[i], at)
		if !r.allows(each) {
			s.Write(figure.Plain(figure.Grey), "not a threshold world", figure.Pt(s.left+pitch*float64(r.n)/2, at))
			continue
		}
		pair = append(pair, lineup{each, at})
		verdicts(s.Plot, 7, each[r.card] != answer[r.card], figure.Pt(s.left+pitch*float64(r.n)+c.Em, at))
	}
	s.faces(figure.Slate, slices.DeleteFunc(slices.Concat(r.seen, r.hidden), func(card int) bool { return card == r.card }), 2*unit, pair...)
	s.faces(twinInk, []int{r.card}, 2*unit, pair...)
	s.Handle(figure.Handle{Name: "the card that the twins differ on", At: figure.Pt(s.x(r.card), y(10.3)), Ink: twinInk, Stride: figure.Pt(pitch, 0),
		Drag: func(to figure.Point) figure.Edit {
			return figure.Edit{card.Name: {float64(1 + r.hiddenToward(s.cardAt(to.X, r.n)))}}
		}})
}

// hiddenToward passes over face-up cards in the direction of a move.
func (r *run) hiddenToward(to int) int {
	for next := to; next >= 0 && next < r.n; next += 2*digit(to > r.card) - 1 {
		if !r.faceUp(next) {
			return next
		}
	}
	return r.nearestHidden(to)
}

// verdicts marks guesses as wrong or right.
func verdicts(p *figure.Plot, size float64, wrong bool, at ...figure.Point) {
	if wrong {
		p.Glyphs(figure.Cross, figure.Thin(wrongInk).Wide(0.42*size), size, at...)
	} else {
		p.Glyphs(figure.Check, figure.Thin(rightInk).Wide(0.42*size), size, at...)
	}
}

// drawDraws puts a token over its card for each draw. Repeats sit side by side.
func (r *run) drawDraws(s strip, y, cardTop float64) {
	var tokens []figure.Point
	var stems [][]figure.Point
	for i, drawn := range r.sample {
		earlier, repeats := 0, 0
		for j, other := range r.sample {
			earlier, repeats = earlier+digit(other == drawn && j < i), repeats+digit(other == drawn)
		}
		at := figure.Pt(s.x(drawn)+(float64(earlier)-float64(repeats-1)/2)*min(1.5*s.em, 0.9*s.pitch/float64(repeats)), y)
		stems = append(stems, []figure.Point{at, figure.Pt(s.x(drawn), cardTop)})
		if s.pitch < 1.5*s.em {
			tokens = append(tokens, at)
			continue
		}
		s.Handle(figure.Handle{Name: "draw " + strconv.Itoa(i+1), At: at, Ink: seenInk, Stride: figure.Pt(s.pitch, 0), Drag: func(to figure.Point) figure.Edit {
			list := make([]float64, r.m)
			for j, other := range r.sample {
				list[j] = float64(other + 1)
			}
			list[i] = float64(s.cardAt(to.X, r.n) + 1)
			return figure.Edit{sample.Name: list}
		}})
	}
	s.Line(figure.Thin(seenInk), stems...)
	s.Specks(figure.Thin(seenInk), max(1.5, min(4, s.pitch/3)), tokens...)
}

// guessHandles let the reader flip a guess, which makes the guesses their own.
func (r *run) guessHandles(s strip, answer nofreelunch.World, y float64) {
	if !s.roomy() {
		return
	}
	own := float64(slices.Index(learner.Choices, "own"))
	for _, hidden := range r.hidden {
		s.Handle(figure.Handle{Name: "flip the guess for card " + strconv.Itoa(hidden+1), At: figure.Pt(s.x(hidden), y), Drawn: true,
			Tap: func() figure.Edit {
				return figure.Edit{learner.Name: {own}, guesses.Name: listed(flipped(answer, hidden))}
			}})
	}
}

func (r *run) tabulateCards(c *figure.Canvas, world, answer nofreelunch.World, twins bool) {
	if !c.Tabulating() {
		return
	}
	c.Headings("card", "face", "label", "learner says")
	for card, label := range world {
		face, text := "up", digits[digit(label)]
		if !r.faceUp(card) {
			if face = "down"; !twins {
				text = "?"
			}
		}
		c.Row(strconv.Itoa(card+1), face, text, digits[digit(answer[card])])
	}
}
