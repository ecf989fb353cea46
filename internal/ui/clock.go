package ui

import (
	"slices"
	"strconv"

	"github.com/live-lemmas/livelemmas/internal/app"
	"github.com/live-lemmas/livelemmas/internal/lesson"
	"github.com/live-lemmas/livelemmas/internal/notation"
)

type clockView struct {
	Hidden, Playing bool
	Step, Steps     int
	Speed           string
	// Label counts the steps, and Remark says why the run ended or how much of
	// it is computed.
	Label, Remark string
}

const scrubberID = "scrubber"

var (
	speeds  = []float64{1, 2, 4, 0.25, 0.5}
	endings = map[lesson.Ending]string{lesson.Converged: "converged", lesson.OutOfSteps: "out of steps", lesson.Diverged: "diverged"}
)

func (b builder) clock() clockView {
	if b.asking() || b.guide.Hides(lesson.Clock) || b.lesson.Game != "" && b.shot.Steps == 0 { // the length of a run can be the answer
		return clockView{Hidden: true}
	}
	v := clockView{
		Playing: b.player.Playing, Step: b.frame.Step, Steps: b.shot.Steps,
		Speed: notation.Short(b.player.Speed) + "×",
		Label: b.book.Text("lesson.step", nil),
	}
	if b.shot.Progress < 1 {
		v.Remark = notation.Percent(b.shot.Progress) + " computed"
	} else if v.Step == v.Steps {
		v.Remark = endings[b.shot.Ending]
	}
	return v
}

type clock struct {
	app.Compo
	c *controller
	V clockView

	scrubber app.HTMLInput
}

func (k *clock) OnMount(app.Context) { k.sync() }

func (k *clock) OnUpdate(ctx app.Context) { ctx.Defer(func(app.Context) { k.sync() }) }

func (k *clock) sync() {
	if k.c.ahead != scrubberID {
		setValue(k.scrubber.JSValue(), strconv.Itoa(k.V.Step))
	}
}

func (k *clock) Render() app.UI {
	c, v := k.c, k.V
	step, steps := strconv.Itoa(v.Step), strconv.Itoa(v.Steps)
	scrubber := initially(c.held(app.Input().Type("range"), true).ID(scrubberID), step).Attr("min", "0").Attr("max", steps).
		Aria("label", "Position in the run")
	if k.scrubber == nil {
		k.scrubber = scrubber
	}
	return app.Div().Class("clock").Hidden(v.Hidden).Body(
		iconButton("play", either(v.Playing, "pause", "play"), either(v.Playing, "Pause", "Play")).Class("primary").OnClick(c.do(c.togglePlay)),
		iconButton("step-back", "step-back", "One step back").OnClick(c.do(func() { c.stepBy(-1) })),
		iconButton("step", "step", "One step forward").OnClick(c.do(func() { c.stepBy(1) })),
		app.Div().Class("track").Body(scrubber),
		app.Span().Class("count").Body(
			app.Span().Text(v.Label+" "+step+" of "+steps),
			app.Span().Class("remark").Text(v.Remark),
		),
		iconButton("replay", "replay", "Replay the same run").OnClick(c.do(func() { c.player.Replay() })),
		button("speed", v.Speed).Class("speed").Aria("label", "Speed "+v.Speed).Title("Speed").OnClick(c.do(c.nextSpeed)),
	)
}

func (c *controller) togglePlay() {
	c.player.Toggle()
	c.room.announce = true
}

func (c *controller) stepBy(steps int) {
	c.player.StepBy(steps)
	c.room.announce = true
}

func (c *controller) nextSpeed() {
	c.player.Speed = speeds[(slices.Index(speeds, c.player.Speed)+1)%len(speeds)]
}
