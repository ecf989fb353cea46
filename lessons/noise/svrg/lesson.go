// Package svrg cancels a stochastic gradient's noise against an anchor, and
// races the result against SGD, gradient descent and SAG at equal cost.
package svrg

import (
	"github.com/live-lemmas/livelemmas/internal/figure"
	"github.com/live-lemmas/livelemmas/internal/lesson"
	"github.com/live-lemmas/livelemmas/solvers/stochastic"
)

const (
	svrgInk = figure.Blue
	sgdInk  = figure.Orange
	sagInk  = figure.Green
	gdInk   = figure.Rose
)

var (
	smoothness = &lesson.Param{Name: "L", Kind: lesson.Number, Default: "1", Min: 0.5, Max: 4, Step: 0.1}
	mu         = &lesson.Param{
		Name: "mu", Kind: lesson.Number, Default: "0.2", Min: 0.01, Max: 2, Log: true,
		// The mean's two curvatures sum to L.
		Range: func(v lesson.Values) (lo, hi float64) { return 0.01, v.Num(smoothness) / 2 },
	}
	eta = &lesson.Param{
		Name: "eta", Kind: lesson.Number, Default: "0.1", Min: 0.01, Max: 2.5, Log: true,
		Ticks: func(v lesson.Values) []figure.Tick {
			return []figure.Tick{{Value: 1 / (4 * v.Num(smoothness)), Label: "1/(4L)"}, {Value: 2 / v.Num(smoothness), Label: "2/L"}}
		},
	}
	inner = &lesson.Param{
		Name: "m", Kind: lesson.Integer, Default: "250", Min: 5, Max: 2000, Log: true,
		Ticks: func(v lesson.Values) []figure.Tick {
			if least := stochastic.SVRGInner(v.Num(eta), v.Num(mu), v.Num(smoothness), 1); least < 2000 {
				return []figure.Tick{{Value: least, Label: "α = 1"}}
			}
			return nil
		},
	}
	rule    = &lesson.Param{Name: "rule", Kind: lesson.Choice, Default: "random", Choices: []string{"random", "last"}}
	outlier = &lesson.Param{Name: "outlier", Kind: lesson.Number, Default: "1", Min: 1, Max: 100, Log: true}
	follow  = &lesson.Param{Name: "follow", Kind: lesson.Toggle, Default: "0", View: true}
	iterate = &lesson.Param{Name: "iterate", Kind: lesson.Numbers, Default: "-0.75,0.6", Min: -3, Max: 3, List: lesson.Pair, View: true}
	anchor  = &lesson.Param{Name: "anchor", Kind: lesson.Numbers, Default: "-1.05,0.75", Min: -3, Max: 3, List: lesson.Pair, View: true}
)

var (
	fans    = lesson.Layout{{"plain"}, {"corrected"}}
	watch   = lesson.Layout{{"corrected"}, {"gap"}}
	tuning  = lesson.Layout{{"region"}, {"gap"}}
	alone   = lesson.Layout{{"gap"}}
	theorem = []string{"epoch-rate"}
	still   = []string{lesson.Clock}
	rivals  = []string{"rivals"}
	early   = []string{"rivals", "promise"}
)

// Lesson asks whether noise can cancel itself.
var Lesson = &lesson.Lesson{
	Slug:    "svrg",
	Needs:   []string{"sgd", "least-squares"},
	Params:  []*lesson.Param{smoothness, mu, eta, inner, rule, outlier, follow, iterate, anchor},
	Aspects: map[string]float64{"plain": 1.3, "corrected": 1.3, "gap": 1.5, "region": 2.3},
	Complete: lesson.Scene{
		Figures:  lesson.Layout{{"plain", "corrected"}, {"gap", "region"}},
		Controls: []*lesson.Param{smoothness, mu, eta, inner, rule, follow},
	},
	Beats: []lesson.Beat{
		{Name: "fans", Lead: "corrected", Figures: fans, Hide: still},
		{Name: "home", Set: "iterate=-0.24,0.14&anchor=-0.42,0.17", Seconds: 2.5, Figures: fans, Hide: still},
		{
			Name: "snap", Lead: "corrected", Set: "follow=1&m=60&rule=last&t=620", Replay: true, Seconds: 12,
			Figures: fans, Controls: []*lesson.Param{follow},
		},
		{Name: "epochs", Lead: "gap", Set: "follow=1", Replay: true, Seconds: 12, Figures: watch, Controls: []*lesson.Param{eta, rule}, Hide: early},
		{Name: "longer", Ask: true, Figures: alone, Hide: early},
		{Name: "stale", Lead: "gap", Set: "follow=1&m=2000", Seconds: 3, Figures: watch, Controls: []*lesson.Param{inner}, Hide: early},
		{Name: "promise", Figures: tuning, Controls: []*lesson.Param{eta, mu, smoothness}, Claims: theorem, Hide: rivals},
		{Name: "short", Set: "m=10", Seconds: 2, Figures: tuning, Controls: []*lesson.Param{inner, rule}, Claims: theorem, Hide: rivals},
		{Name: "explode", Lead: "gap", Set: "eta=2.2", Seconds: 2, Figures: tuning, Controls: []*lesson.Param{eta}, Claims: theorem, Hide: rivals},
		{Name: "steep", Lead: "gap", Set: "outlier=50", Seconds: 2, Figures: tuning, Controls: []*lesson.Param{outlier, eta}, Claims: theorem, Hide: []string{"rivals", "sgd"}},
		{Name: "rivals", Figures: alone, Controls: []*lesson.Param{mu, rule}, Claims: []string{"sag-rate"}, Hide: []string{"promise"}},
		{Name: "narrow", Set: "mu=0.02&eta=0.4&rule=last", Seconds: 2, Figures: alone, Controls: []*lesson.Param{mu, eta, rule}, Hide: []string{"promise"}},
		{Name: "free", Lead: "region", Free: true, Figures: tuning, Controls: []*lesson.Param{eta, inner, rule}},
	},
	Thumbnail: lesson.Thumbnail{Figure: "plain"},
	Random:    true,
	Pace:      50,
	Start:     race,
}
