// Package overfitting fits polynomials of every degree to a noisy wave, and sets
// their error on the sample against their exact error in the population.
package overfitting

import (
	"github.com/live-lemmas/livelemmas/internal/figure"
	"github.com/live-lemmas/livelemmas/internal/fitplot"
	"github.com/live-lemmas/livelemmas/internal/lesson"
)

const (
	sampleInk = fitplot.SampleInk
	fitInk    = fitplot.FitInk
	truthInk  = fitplot.TruthInk
	pullInk   = figure.Rose
)

const (
	topDegree  = 14
	mostPoints = 200
)

var (
	degree = &lesson.Param{Name: "degree", Kind: lesson.Integer, Default: "3", Min: 0, Max: topDegree}
	size   = &lesson.Param{Name: "m", Kind: lesson.Integer, Default: "15", Min: topDegree + 1, Max: mostPoints, Log: true}
	noise  = &lesson.Param{Name: "noise", Kind: lesson.Number, Default: "0.2", Min: 0, Max: 1, Step: 0.01}
	ridge  = &lesson.Param{Name: "ridge", Kind: lesson.Toggle, Default: "0"}
	lambda = &lesson.Param{
		Name: "lambda", Kind: lesson.Number, Default: "0.001", Min: 1e-8, Max: 1, Log: true,
		When: func(v lesson.Values) bool { return v.On(ridge) },
	}
	point = &lesson.Param{
		Name: "point", Kind: lesson.Integer, Min: 1, Max: mostPoints, ClearedBy: []string{"m"},
		Range:  func(v lesson.Values) (lo, hi float64) { return 1, v.Num(size) },
		Derive: func(v lesson.Values) float64 { return float64((v.Int(size) + 1) / 2) },
	}
	lift = &lesson.Param{Name: "lift", Kind: lesson.Number, Default: "0", Min: -4, Max: 4, Step: 0.02}
)

var (
	alone   = lesson.Layout{{"fit"}}
	grading = lesson.Layout{{"fit"}, {"errors"}}
	falls   = []string{"training-falls"}
	floor   = []string{"noise-floor"}
	// oneFit leaves the other samples to the chart of errors.
	oneFit = []string{"bundle", "ring", lesson.Clock}
)

// Lesson asks when a better fit predicts worse.
var Lesson = &lesson.Lesson{
	Slug:    "overfitting",
	Needs:   []string{"supervised-learning"},
	Params:  []*lesson.Param{degree, size, noise, ridge, lambda, point, lift},
	Aspects: map[string]float64{"fit": 1.5, "pull": 2.8, "errors": 1.15, "weights": 2.15},
	Complete: lesson.Scene{
		Figures:  lesson.Layout{{"fit", "pull"}, {"errors", "weights"}},
		Controls: []*lesson.Param{degree, size, noise, ridge, lambda},
	},
	Beats: []lesson.Beat{
		{Name: "sample", Figures: alone, Controls: []*lesson.Param{degree, noise}, Hide: []string{"ghosts", "excess", "ring", lesson.Clock}},
		{Name: "stiff", Set: "degree=1", Figures: alone, Controls: []*lesson.Param{noise}, Hide: []string{"ring"}, Replay: true, Seconds: 6},
		{Name: "rise", Ask: true, Lead: "errors", Set: "degree=1", Figures: grading, Hide: []string{"ghosts", "excess", "ring", "population", "future"}},
		{
			Name: "never", Lead: "errors", Set: "degree=14", Seconds: 4, Figures: grading, Controls: []*lesson.Param{degree}, Claims: falls,
			Hide: []string{"ghosts", "ring", "population", lesson.Clock},
		},
		{Name: "frayed", Set: "degree=11", Figures: alone, Controls: []*lesson.Param{noise}, Hide: []string{"ring"}, Replay: true, Seconds: 6},
		{
			Name: "whip", Set: "degree=11&lift=-0.5", Seconds: 3, Figures: lesson.Layout{{"fit"}, {"pull"}}, Controls: []*lesson.Param{lift, degree},
			Hide: []string{"ghosts", "excess", lesson.Clock},
		},
		{
			Name: "floor", Lead: "errors", Set: "degree=14&lambda=1e-8", Figures: grading, Controls: []*lesson.Param{degree, noise}, Claims: floor,
			Hide: oneFit,
		},
		{
			Name: "ridge", Set: "degree=14&ridge=1", Seconds: 3, Figures: lesson.Layout{{"fit"}, {"weights"}}, Controls: []*lesson.Param{ridge, lambda},
			Hide: []string{"ring", lesson.Clock},
		},
		{
			Name: "price", Lead: "errors", Set: "degree=14&ridge=1", Figures: grading, Controls: []*lesson.Param{lambda, degree}, Claims: falls,
			Hide: oneFit,
		},
		{Name: "more", Set: "degree=14&m=200", Seconds: 3, Figures: grading, Controls: []*lesson.Param{size}, Claims: floor, Hide: oneFit},
		{Name: "free", Free: true, Figures: grading, Controls: []*lesson.Param{degree, size, noise}},
	},
	Thumbnail: lesson.Thumbnail{Figure: "fit", Set: "degree=10"},
	Random:    true,
	Pace:      3,
	Start:     fitAll,
}
