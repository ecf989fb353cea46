package ui

import (
	"slices"

	"github.com/live-lemmas/livelemmas/internal/app"
	"github.com/live-lemmas/livelemmas/internal/figure"
	"github.com/live-lemmas/livelemmas/internal/lesson"
	"github.com/live-lemmas/livelemmas/internal/notation"
)

type controlView struct {
	Name, Label string
	// Text is the value as a field shows it, and Position as a slider holds it.
	Text, Position string
	Min, Max       string
	Ticks          string
	Options        []string
	// Derived means that an optional parameter is absent.
	Derived, Idle bool
	Typed         int
	Wording       wordingView
}

// controls returns the scene's controls and, in the complete picture, the rest.
func (b builder) controls() (main, more []controlView) {
	scene := b.scene()
	for _, p := range scene.Controls {
		main = append(main, b.control(p))
	}
	if b.guide == nil && b.hero == nil {
		for _, p := range b.lesson.Params {
			if !slices.Contains(scene.Controls, p) {
				more = append(more, b.control(p))
			}
		}
	}
	return main, more
}

func (b builder) control(p *lesson.Param) controlView {
	values := b.state.Values
	v := controlView{Name: p.Name, Label: b.word("param." + p.Name), Typed: b.typed, Derived: !values.Has(p), Idle: p.When != nil && !p.When(values)}
	if p.Kind == lesson.Text {
		b.wording(p, &v)
		return v
	}
	if !p.Slider() {
		v.Text = p.Format(values)
		for _, choice := range p.Choices {
			v.Options = append(v.Options, b.book.Text("choice."+p.Name+"."+choice, nil))
		}
		return v
	}
	// A slider glides with the picture, so that a class sees what moved.
	values = b.frame.Values
	value := values.Num(p)
	lo, hi := p.Limits(values)
	v.Text = notation.Exact(notation.Round(value, 6))
	if v.Derived && b.lesson.Game != "" && p.View { // a seat that nobody has entered
		v.Text = ""
	} else if v.Derived || b.shot.Lagging {
		v.Text = notation.Exact(notation.Round(value, 3))
	}
	v.Position, v.Min, v.Max = notation.Exact(value), notation.Exact(lo), notation.Exact(hi)
	if p.Log {
		v.Position, v.Min, v.Max = fraction(p.Share(values, value)), "0", "1"
	}
	if p.Ticks != nil {
		v.Ticks = ticks(p, values)
	}
	return v
}

type controls struct {
	app.Compo
	c          *controller
	Main, More []controlView
}

func (s *controls) Render() app.UI {
	rows := func(views []controlView) []app.UI {
		list := make([]app.UI, len(views))
		for i, v := range views {
			list[i] = &control{c: s.c, V: v}
		}
		return list
	}
	list := rows(s.Main)
	if len(s.More) > 0 {
		list = append(list, app.Details().Class("more").Body(app.Summary().Text("More controls"), app.Div().Body(rows(s.More)...)))
	}
	return app.Div().Class("controls").Body(list...)
}

type control struct {
	app.Compo
	c *controller
	V controlView

	// slider and field are the mounted inputs, which later renders only update.
	slider, field app.HTMLInput
}

func (k *control) CompoID() string { return k.V.Name }

func (k *control) param() *lesson.Param { return k.c.player.Lesson.Param(k.V.Name) }

func (k *control) OnMount(app.Context) { k.sync() }

func (k *control) OnUpdate(ctx app.Context) { ctx.Defer(func(app.Context) { k.sync() }) }

func (k *control) sync() {
	k.syncPicks()
	if k.slider != nil && k.c.ahead != sliderRole+"-"+k.V.Name {
		setValue(k.slider.JSValue(), k.V.Position)
	}
	if k.field != nil && k.c.typing != fieldRole+"-"+k.V.Name {
		setValue(k.field.JSValue(), k.fieldText())
	}
}

func (k *control) fieldText() string { return when(k.V.Text != lesson.Auto, k.V.Text) }

func (k *control) Render() app.UI {
	v, p := k.V, k.param()
	row := app.Div().Class(classes("control", string(p.Kind), when(v.Derived, "derived"), when(p.Slider() && p.Optional() && !v.Derived, "overridden"))).Hidden(v.Idle)
	label := func(role string) app.UI {
		return app.Label().ID("label-"+v.Name).For("%s-%s", role, v.Name).Body(typeset("name", v.Label))
	}
	switch p.Kind {
	case lesson.Toggle:
		return row.Body(label(pickRole), app.Input().Type("checkbox").Role("switch").ID(pickRole+"-"+v.Name).
			DataSet("param", v.Name).Checked(v.Text == "1"))
	case lesson.Choice:
		options := make([]app.UI, len(p.Choices))
		for i, choice := range p.Choices {
			options[i] = app.Option().Value(choice).Selected(choice == v.Text).Text(v.Options[i])
		}
		return row.Body(label(pickRole), app.Select().ID(pickRole+"-"+v.Name).DataSet("param", v.Name).Body(options...))
	case lesson.Numbers:
		return row.Body(label(fieldRole), k.renderField().DataSet("param", v.Name).Placeholder("%s", p.List.Form))
	case lesson.Text:
		return k.renderText(row, p, label)
	case lesson.Number, lesson.Integer:
	}
	// A script finds the input that takes the value itself.
	slider, field := k.renderSlider(p), k.renderField().Attr("inputmode", either(p.Min < 0, "text", "decimal"))
	if p.Log {
		field.DataSet("param", v.Name)
	} else {
		slider.DataSet("param", v.Name)
	}
	parts := []app.UI{label(sliderRole), field, app.Div().Class("track").Body(slider)}
	if p.Ticks != nil {
		parts = append(parts, app.Raw(v.Ticks))
	}
	if p.Optional() {
		parts = append(parts, button("derive", "auto").Class("auto").Hidden(v.Derived).Title("Derive it from the other controls").
			OnClick(k.c.do(func() { k.c.player.Edit(figure.Edit{p.Name: nil}, "") })))
	}
	return row.Body(parts...)
}

func (k *control) renderSlider(p *lesson.Param) app.HTMLInput {
	v := k.V
	slider := initially(k.c.held(app.Input().Type("range"), p.Rescales).ID(sliderRole+"-"+v.Name), v.Position).
		Attr("min", v.Min).Attr("max", v.Max).Attr("step", either(p.Kind == lesson.Integer && !p.Log, "1", "any")).
		Aria("valuetext", v.Text).OnKeyDown(handle(k.nudge))
	if k.slider == nil {
		k.slider = slider
	}
	return slider
}

func (k *control) renderField() app.HTMLInput {
	field := initially(app.Input().Type("text").Class("field").ID(fieldRole+"-"+k.V.Name), k.fieldText()).
		Aria("labelledby", "label-"+k.V.Name).Attr("autocomplete", "off").Attr("spellcheck", "false").
		OnBlur(handle(func(app.Event) { k.c.typing = ""; k.sync() }))
	if k.field == nil {
		k.field = field
	}
	return field
}

func (k *control) nudge(e app.Event) {
	if direction, arrow := arrows[e.Get("key").String()]; arrow {
		e.PreventDefault()
		k.c.nudge(k.param(), direction.X-direction.Y)
	}
}
