package crossvalidation

import (
	"math"
	"slices"
	"strconv"

	"github.com/live-lemmas/livelemmas/internal/ensemble"
	"github.com/live-lemmas/livelemmas/internal/figure"
	"github.com/live-lemmas/livelemmas/internal/lesson"
	"github.com/live-lemmas/livelemmas/internal/notation"
)

// drawSamples has a dot for each fresh sample: across is what its final model
// really costs, and up is what cross-validation says. The plot is square, with one
// scale both ways. Any width left over compares columns of those samples.
func (r *run) drawSamples(f *lesson.Frame) lesson.Picture {
	return func(c *figure.Canvas) {
		own := figure.Pt(world.Risk(r.final()), r.score())
		dots, sizes := make([]figure.Point, len(r.trials)), []float64{own.X, own.Y}
		for i, t := range r.trials {
			dots[i], sizes = figure.Pt(t.final, t.score), append(sizes, t.final, t.score)
		}
		slices.Sort(sizes)
		scale := figure.Log(max(0.005, min(0.02, sizes[0]/1.1)), figure.RoundUp(1.2*sizes[len(sizes)*39/40]))
		square := c.Area
		square.X1, square.Y1 = min(c.W(), c.H()-1.6*c.Em), min(c.H(), c.W()+1.6*c.Em)
		p := square.Chart(figure.Axis{Name: "final model’s true error", Scale: scale}, figure.Axis{Name: "CV", Scale: scale})
		view := p.Domain()
		diagonal := []figure.Point{figure.Pt(view.X0, view.X0), figure.Pt(view.X1, view.X1)}
		p.Region(figure.Wash(figure.Slate, 0.07), view.Corners())
		p.Line(figure.Thin(figure.Slate).Wide(1.5), diagonal)
		radius := max(1.6, min(3.2, square.W()/c.Unit/150))
		p.Specks(figure.Thin(heldInk).Faded(0.25), radius, dots...)
		p.Record("sample", dots...)
		name, marked, corner := "our sample", own, figure.Pt(view.X0, view.Y1)
		if f.Shows("target") && r.done() {
			r.drawTarget(p, f, []figure.Point{figure.Pt(view.X0, r.target()), figure.Pt(view.X1, r.target())}, 0.2, figure.Over)
			final, _ := r.mean(func(t trial) float64 { return t.final })
			name, marked, corner = "mean", figure.Pt(final, f.Claim("right-on-average").Measured), figure.Pt(view.X1, view.Y0)
		}
		from := p.Pixel(view.Nearest(marked))
		end := from.Toward(p.Pixel(corner), 0.55)
		p.Segment(figure.Thin(figure.Black), marked, p.Data(end))
		p.Dots(figure.Solid(figure.Black), 6, marked)
		p.Record(name, marked)
		square.Sheet().Label(figure.Name(figure.Black), name, end, figure.Pt(0, math.Copysign(1, end.Y-from.Y)))
		p.LabelLine(figure.Plain(figure.Grey), "equal", diagonal, 0.1, figure.Pt(1, 1))
		outside := 0
		for _, at := range dots {
			if !view.Holds(at) {
				outside++
			}
		}
		if outside > 0 {
			c.Sheet().Write(figure.Plain(figure.Grey).From(figure.End), strconv.Itoa(outside)+" off the chart", figure.Pt(square.X1-0.9*c.Em, 0.7*c.Em))
		}
		if c.W()-square.X1 > 20*c.Em && len(dots) > 1 {
			r.drawColumns(p, c, f, square.X1+c.Em, 1.2*radius)
		}
	}
}

// A column is one number from each of some samples, under a name of two lines.
type column struct {
	name   [2]string
	ink    figure.Ink
	values []float64
}

// columns sets CV beside the two errors that it might estimate. Until the target
// is shown, it parts the scores of the better final models from those of the worse.
func (r *run) columns(aimed bool) []column {
	var scores, partials, finals []float64
	for _, t := range r.trials {
		scores, partials, finals = append(scores, t.score), append(partials, t.partial), append(finals, t.final)
	}
	if aimed {
		return []column{
			{[2]string{"CV", "score"}, heldInk, scores},
			{[2]string{"true error,", "fit to " + r.trainingSize()}, trueInk, partials},
			{[2]string{"true error,", "fit to all " + strconv.Itoa(len(r.examples))}, fitInk, finals},
		}
	}
	slices.Sort(finals)
	halves := []column{{[2]string{"CV of the better", "half of models"}, heldInk, nil}, {[2]string{"CV of the worse", "half of models"}, heldInk, nil}}
	for _, t := range r.trials {
		half := &halves[0]
		if t.final >= finals[len(finals)/2] {
			half = &halves[1]
		}
		half.values = append(half.values, t.score)
	}
	return halves
}

// drawColumns swarms each column on the plot's upright scale, with a bar at its mean.
func (r *run) drawColumns(p *figure.Plot, c *figure.Canvas, f *lesson.Frame, left, radius float64) {
	sheet, view, columns := c.Sheet(), p.Domain(), r.columns(f.Shows("target"))
	height := func(v float64) float64 { return p.Pixel(figure.Pt(v, v)).Y }
	width, top, bottom := (c.W()-left)/float64(len(columns)), height(view.Y1), height(view.Y0)
	for i, each := range columns {
		x := left + width*(float64(i)+0.5)
		sheet.Region(figure.Wash(figure.Slate, 0.07), figure.Rect(x-0.47*width, top, x+0.47*width, bottom).Corners())
		var along []float64
		for _, v := range each.values {
			if v >= view.Y0 && v <= view.Y1 {
				along = append(along, height(v))
			}
		}
		dots := make([]figure.Point, len(along))
		for j, aside := range swarm(along, 2.3*radius*c.Unit, 0.42*width) {
			dots[j] = figure.Pt(x+aside, along[j])
		}
		sheet.Specks(figure.Thin(each.ink).Faded(0.25), radius, dots...)
		mean, _ := ensemble.Mean(len(each.values), func(j int) float64 { return each.values[j] })
		if mean >= view.Y0 && mean <= view.Y1 {
			sheet.Segment(figure.Measured(figure.Black), figure.Pt(x-0.47*width, height(mean)), figure.Pt(x+0.47*width, height(mean)))
		}
		sheet.Write(figure.Name(figure.Black), "mean "+notation.Number(mean, 2), figure.Pt(x, top-0.9*c.Em))
		sheet.Write(figure.Name(each.ink), each.name[0], figure.Pt(x, bottom+1.1*c.Em))
		sheet.Write(figure.Plain(each.ink), each.name[1], figure.Pt(x, bottom+2.5*c.Em))
		c.Row(each.name[0]+" "+each.name[1], "mean", notation.Number(mean, 3))
	}
}
