package data

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/live-lemmas/livelemmas/internal/figure"
	"github.com/live-lemmas/livelemmas/internal/lesson"
)

// drawSpectrum lays the Hessian's eigenvalues on a logarithmic axis, where the
// length of their span is log κ.
func (r *run) drawSpectrum(c *figure.Canvas, f *lesson.Frame) {
	all := slices.Concat(r.race["raw"], r.race["standard"])
	if !f.Shows("raw") {
		all = r.race["standard"]
	}
	scale := figure.Log(floats.Min(all)/4, floats.Max(all)*4)
	area := c.Area
	if spare := (c.H() - 15*c.Em) / 2; spare > 0 {
		area.Y0, area.Y1 = area.Y0+spare, area.Y1-spare
	}
	p := area.Chart(figure.Axis{Name: "curvature", Scale: scale}, figure.Axis{Scale: figure.Linear(0, 2), Ticks: []figure.Tick{}})
	for _, row := range []struct {
		units, label, slot string
		height             float64
	}{{"standard", "standardised", "kappa", 1.4}, {"raw", "raw", "kappa-raw", 0.5}} {
		if !f.Shows(row.units) {
			continue
		}
		look := figure.Plain(figure.Slate)
		if row.units == r.values.Choice(units) {
			look = figure.Name(figure.Black)
		}
		var points []figure.Point
		for _, value := range r.race[row.units] {
			points = append(points, figure.Pt(value, row.height))
		}
		high, low := points[0], points[len(points)-1]
		if raised(r.race, "flat") {
			p.Arrows(figure.Measured(look.Ink), high, figure.Pt(p.Domain().X0, row.height))
		} else {
			p.Segment(figure.Measured(look.Ink), high, low)
		}
		p.Dots(figure.Solid(look.Ink), 5, points...)
		if p.Record(row.label, points...); c.H() > 14*c.Em && high.X > 2*low.X && !raised(r.race, "flat") {
			p.Label(figure.Plain(look.Ink), "$μ$", low, figure.LeftOf)
			p.Label(figure.Plain(look.Ink), "$L$", high, figure.RightOf)
		}
		p.Label(look, row.label+": $κ$ = "+f.Slots[row.slot], figure.Pt(math.Sqrt(high.X*low.X), row.height), figure.Over)
	}
}

// drawRace shows each gap as a share of the first, so that any data fit one axis.
func (r *run) drawRace(c *figure.Canvas, f *lesson.Frame) {
	p := c.Chart(figure.Axis{Name: "passes over the rows", Scale: figure.Counting(0, passes)}, figure.Axis{Name: "share of the gap left", Scale: figure.Log(1e-8, 30)})
	start := max(r.race["gd"][0], 1e-300)
	for i, l := range lanes {
		curve := func(values []float64) (points []figure.Point) {
			for k, gap := range values {
				if !math.IsInf(gap, 0) {
					points = append(points, figure.Pt(r.at(l, k), max(gap/start, 1e-30)))
				}
			}
			return points
		}
		gaps := curve(r.race[l.name])
		if len(gaps) < 2 {
			continue
		}
		if f.Claim(l.name).Promised() {
			p.Line(figure.Promised(l.ink, true).Wide(1.4), curve(r.race[l.name+"-bound"]))
		}
		p.Line(figure.Thin(l.ink), gaps)
		t := f.T / gaps[1].X
		sofar := slices.Clone(gaps[:min(len(gaps), int(t)+1)])
		if next := len(sofar); next < len(gaps) {
			a, b, share := gaps[next-1], gaps[next], t-math.Floor(t)
			sofar = append(sofar, figure.Pt(f.T, a.Y*math.Pow(b.Y/a.Y, share)))
		}
		p.Line(figure.Measured(l.ink).Ghost(), sofar)
		p.LabelLine(figure.Name(l.ink), l.label, gaps, 0.9-0.15*float64(i), figure.Under)
	}
}
