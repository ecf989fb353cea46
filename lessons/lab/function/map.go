package function

import (
	"math"
	"slices"

	"github.com/live-lemmas/livelemmas/internal/figure"
	"github.com/live-lemmas/livelemmas/internal/lesson"
	"github.com/live-lemmas/livelemmas/internal/notation"
	"github.com/live-lemmas/livelemmas/solvers/saddle"
)

// mostMarked is how many stationary points the map marks, the lowest first.
const mostMarked = 80

// levels gives each band its share of the map, with finer bands low down, so
// that a function of any scale shows its valleys.
func (r *run) levels() (levels []float64) {
	const bands = 13
	for i := range bands * min(1, len(r.survey.Heights)) {
		share := math.Pow((float64(i)+0.7)/bands, 1.7)
		levels = append(levels, r.survey.Heights[int(share*float64(len(r.survey.Heights)))])
	}
	return slices.Compact(levels)
}

func (r *run) drawMap(c *figure.Canvas, f *lesson.Frame) {
	// The map is the very square that was surveyed.
	area, half := c.Area, min(c.W(), c.H())/2
	if !c.Bare() {
		area.Box = figure.Around(c.Centre()).Grown(half)
	}
	p := area.Map(figure.Around(r.view.centre).Grown(r.view.radius))
	height := func(at figure.Point) float64 { return max(-vast, r.f.Value(at.X, at.Y)) }
	if levels := r.levels(); len(levels) > 0 {
		p.Contours(r.view, height, levels...)
	}
	if len(r.survey.Heights) < r.survey.Nodes {
		p.Hatch(figure.Thin(figure.Slate), func(at figure.Point) bool { return math.IsNaN(height(at)) })
	}
	p.Axes("$x$", "$y$")
	for _, l := range r.lanes {
		p.Label(figure.Name(l.ink), l.label, p.Trace(l.ink, l.path, f.T, len(l.path) < 60), figure.Over)
	}
	r.drawStationary(p)
	drag := func(param *lesson.Param) func(figure.Point) figure.Edit {
		return func(to figure.Point) figure.Edit {
			return figure.Edit{param.Name: {to.X, to.Y}, radius.Name: {r.view.radius}}
		}
	}
	if box := p.Domain(); !c.Bare() {
		// The view follows this handle, so it waits in a corner and the drag is read as a shift.
		corner := figure.Pt(box.X1-box.W()*c.Em/half, box.Y1-box.H()*c.Em/half)
		p.Label(figure.Plain(figure.Grey), "pan", p.Handle(figure.Handle{Name: "the view", At: corner, Ink: figure.Grey, Drag: func(to figure.Point) figure.Edit {
			moved := r.view.centre.Add(corner.Sub(to))
			return drag(centre)(figure.Pt(notation.Round(moved.X, 8), notation.Round(moved.Y, 8)))
		}}), figure.LeftOf)
	}
	p.Label(figure.Plain(figure.Black), "start", p.Handle(figure.Handle{Name: "the start", At: r.start, Ink: figure.Black, Drag: drag(start)}), figure.Under)
}

var kinds = []struct {
	kind  saddle.Kind
	name  string
	glyph figure.Glyph
	style figure.Style
}{
	{saddle.Minimum, "minimum", figure.Disc, figure.Solid(figure.Black)},
	{saddle.Maximum, "maximum", figure.Disc, figure.Hollow(figure.Black)},
	{saddle.Saddle, "saddle", figure.Cross, figure.Measured(figure.Black).Wide(1.8)},
	{saddle.NoMinimum, "no minimum", figure.Square, figure.Hollow(figure.Black)},
	{saddle.Undecided, "undecided", figure.Square, figure.Solid(figure.Grey)},
}

// drawStationary names the point of each kind that is furthest from the runs.
func (r *run) drawStationary(p *figure.Plot) {
	for _, k := range kinds {
		var points []figure.Point
		for _, s := range r.survey.Points[:min(len(r.survey.Points), mostMarked)] {
			if s.Kind == k.kind {
				points = append(points, figure.Pt(s.X, s.Y))
			}
		}
		if points == nil {
			continue
		}
		p.Glyphs(k.glyph, k.style, 4, points...)
		named := 0
		for i, at := range points {
			if r.clearance(at) > r.clearance(points[named])*1.001 {
				named = i
			}
		}
		p.Label(figure.Plain(figure.Black), k.name, points[named], figure.RightOf)
		p.Record(k.name, slices.Delete(points, named, named+1)...)
	}
}

func (r *run) clearance(at figure.Point) float64 {
	least := at.Sub(r.start).Len()
	for _, l := range r.lanes {
		least = min(least, at.Sub(l.path[len(l.path)-1]).Len())
	}
	return least
}
