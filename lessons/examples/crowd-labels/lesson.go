// Package crowdlabels labels items by a majority of careless workers, and shows
// that voting cancels independent errors and never shared ones.
package crowdlabels

import (
	"github.com/live-lemmas/livelemmas/internal/figure"
	"github.com/live-lemmas/livelemmas/internal/lesson"
)

const (
	wrongInk  = figure.Orange
	rightInk  = figure.Green
	expertInk = figure.Blue
	boundInk  = figure.Rose
)

const (
	mostVotes                   = 25
	leastAccuracy, mostAccuracy = 0.3, 0.95
)

var (
	votes    = &lesson.Param{Name: "k", Kind: lesson.Integer, Default: "5", Min: 1, Max: mostVotes, Rescales: true}
	accuracy = &lesson.Param{
		Name: "p", Kind: lesson.Number, Default: "0.7", Min: leastAccuracy, Max: mostAccuracy, Step: 0.01,
		Ticks: func(lesson.Values) []figure.Tick { return []figure.Tick{{Value: 0.5, Label: "a coin"}} },
	}
	copying  = &lesson.Param{Name: "copying", Kind: lesson.Number, Default: "0", Min: 0, Max: 1, Step: 0.01}
	guessers = &lesson.Param{Name: "guessers", Kind: lesson.Number, Default: "0", Min: 0, Max: 0.8, Step: 0.05}
	known    = &lesson.Param{Name: "known", Kind: lesson.Integer, Default: "0", Min: 0, Max: 30, Step: 3}
	skills   = &lesson.Param{
		Name: "skills", Kind: lesson.Numbers, Min: leastAccuracy, Max: mostAccuracy, ClearedBy: []string{"p", "guessers"},
		List: lesson.List{Group: 1, Most: mostVotes, Form: "0.7,0.9,…"},
	}
	// expert is the seat that the expert takes, from 1, or 0 for none.
	expert = &lesson.Param{
		Name: "expert", Kind: lesson.Integer, Default: "0", Min: 0, Max: mostVotes,
		Range: func(v lesson.Values) (lo, hi float64) { return 0, v.Num(votes) },
	}
	sink  = &lesson.Param{Name: "sink", Kind: lesson.Toggle, Default: "0", View: true}
	split = &lesson.Param{Name: "split", Kind: lesson.Toggle, Default: "0", View: true}
)

var (
	counted  = lesson.Layout{{"quilt"}, {"law"}}
	charted  = lesson.Layout{{"quilt"}, {"curve"}}
	majority = []string{"majority"}
	plain    = []string{"bench", "bound"}
)

// Lesson asks whether careless workers can make good labels.
var Lesson = &lesson.Lesson{
	Slug:    "crowd-labels",
	Needs:   []string{"test-contamination"},
	Params:  []*lesson.Param{votes, accuracy, copying, guessers, known, skills, expert, sink, split},
	Aspects: map[string]float64{"quilt": 1.3, "outlines": 2.4, "curve": 0.85, "law": 0.95},
	Complete: lesson.Scene{
		Figures:  lesson.Layout{{"quilt", "outlines"}, {"curve", "law"}},
		Controls: []*lesson.Param{votes, accuracy, copying, known, sink, split},
	},
	Beats: []lesson.Beat{
		{Name: "quilt", Figures: lesson.Layout{{"quilt"}}, Controls: []*lesson.Param{accuracy}, Hide: plain, Replay: true, Seconds: 4},
		{Name: "sink", Set: "sink=1", Figures: counted, Controls: []*lesson.Param{sink, votes}, Hide: plain, Seconds: 2.5},
		{Name: "purse", Set: "k=15&sink=1", Figures: charted, Controls: []*lesson.Param{votes}, Hide: plain, Seconds: 2.5},
		{Name: "promise", Set: "k=15", Figures: lesson.Layout{{"curve"}, {"law"}}, Controls: []*lesson.Param{votes, accuracy}, Claims: majority, Hide: []string{lesson.Clock}},
		{Name: "worse", Ask: true, Set: "k=15&p=0.45", Figures: lesson.Layout{{"quilt"}}, Hide: []string{"bench", "majority"}},
		{Name: "hurts", Lead: "curve", Set: "k=15&p=0.45&sink=1", Figures: charted, Controls: []*lesson.Param{votes, accuracy}, Claims: majority, Hide: plain[:1], Seconds: 2},
		{Name: "chatbot", Set: "k=15&copying=1", Figures: charted, Controls: []*lesson.Param{copying, votes}, Claims: majority, Hide: plain[:1], Seconds: 3},
		{Name: "known", Set: "k=13&p=0.85&guessers=0.65&known=24", Figures: charted, Controls: []*lesson.Param{known, guessers}, Hide: plain},
		{Name: "expert", Set: "expert=1", Figures: charted, Controls: []*lesson.Param{votes}, Hide: plain[1:]},
		{Name: "outlines", Set: "k=7&split=1", Figures: lesson.Layout{{"outlines"}}, Controls: []*lesson.Param{split, votes}, Hide: []string{lesson.Clock}, Seconds: 2.5},
		{Name: "free", Free: true, Figures: charted, Controls: []*lesson.Param{votes, accuracy, copying}},
	},
	Thumbnail: lesson.Thumbnail{Figure: "quilt", Set: "k=11&copying=0.4"},
	Random:    true,
	Pace:      8,
	Start:     hire,
}
