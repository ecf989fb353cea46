package nofreelunch

import (
	"cmp"
	"slices"

	"github.com/live-lemmas/livelemmas/internal/figure"
	"github.com/live-lemmas/livelemmas/internal/lesson"
	"github.com/live-lemmas/livelemmas/solvers/nofreelunch"
)

// What can become of a card.
const (
	guessedWrong = iota
	guessedRight
	turnedUp
)

// examText is the height, in ems, of all that stands above and below the cards.
const examText = 6.4

// A paper is how the learner fares on each card of the nemesis, after one sample.
type paper struct {
	fates    []int
	mistakes int
	chance   float64
}

// allPapers lists every sample's paper, the worst first. Like ones are joined.
func (r *run) allPapers() (joined []paper) {
	var all []paper
	for drawn, chance := range nofreelunch.Samples(r.n, r.m) {
		answers := nofreelunch.Predict(r.learner, r.nemesis, drawn)
		fates := make([]int, r.n)
		for card, answer := range answers {
			if answer == r.nemesis[card] {
				fates[card] = guessedRight + digit(slices.Contains(drawn, card))
			}
		}
		all = append(all, paper{fates, nofreelunch.Mistakes(answers, r.nemesis), chance})
	}
	slices.SortFunc(all, func(a, b paper) int { return cmp.Or(b.mistakes-a.mistakes, slices.Compare(a.fates, b.fates)) })
	for _, p := range all {
		if last := len(joined) - 1; last >= 0 && slices.Equal(joined[last].fates, p.fates) {
			joined[last].chance += p.chance
		} else {
			joined = append(joined, p)
		}
	}
	return joined
}

// drawExam gives each card a row and each sample a column as wide as its
// chance, so that the share of the area that is wrong is the expected error.
func (r *run) drawExam(c *figure.Canvas, p *figure.Plot, f *lesson.Frame) {
	room := c.H() - examText*c.Em
	row := min(room/float64(r.n), 4.5*c.Em)
	top, cardWidth := (room-row*float64(r.n))/2, max(0.9*row, 1.5*c.Em)
	bar := figure.Rect(cardWidth+0.3*c.Em, top+3.4*c.Em, c.W()-1, top+4.8*c.Em)
	grid := figure.Rect(bar.X0, bar.Y1+0.15*c.Em, bar.X1, bar.Y1+0.15*c.Em+row*float64(r.n))

	writeWorst(p, f, top+0.6*c.Em)
	for card := range r.n {
		strip{p, -cardWidth * float64(card), cardWidth, c.Em}.faces(figure.Black, []int{card}, 0.86*row, lineup{r.nemesis, grid.Y0 + row*(float64(card)+0.5)})
	}
	if f.Lit("nemesis") {
		p.Boxes(figure.Lit(), 4, figure.Rect(1, grid.Y0, cardWidth, grid.Y1))
	}

	var cells [3][]figure.Box
	x := grid.X0
	for _, paper := range r.papers() {
		width := paper.chance * grid.W()
		gap := min(0.75*c.Unit, width/12)
		for card, fate := range paper.fates {
			y := grid.Y0 + row*float64(card)
			cells[fate] = append(cells[fate], figure.Rect(x+gap, y+0.07*row, x+width-gap, y+0.93*row))
		}
		x += width
	}
	x = grid.X1
	for fate, key := range slices.Backward([]struct {
		name     string
		ink      figure.Ink
		strength float64
	}{{"wrong", wrongInk, 0.8}, {"right", rightInk, 0.4}, {"seen", seenInk, 0.14}}) {
		p.Boxes(figure.Wash(key.ink, key.strength), 0, cells[fate]...)
		p.Write(figure.Name(key.ink).From(figure.End), key.name, figure.Pt(x, grid.Y1+0.8*c.Em))
		x -= c.Width(key.name) + 0.7*c.Em
	}
	const columns = "every sample, as wide as its chance"
	if c.W() > c.Width(columns)+19*c.Em {
		p.Write(figure.Plain(figure.Grey).From(figure.End), columns, figure.Pt(grid.X1, top+0.6*c.Em))
	}
	r.drawLaw(c, p, f, bar, grid.Y1)
}
