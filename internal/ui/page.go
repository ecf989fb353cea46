package ui

import (
	"github.com/live-lemmas/livelemmas/internal/app"
	"github.com/live-lemmas/livelemmas/internal/lesson"
)

// Page returns the interactive part of a lesson's page.
func Page(host Host, l *lesson.Lesson) app.Composer { return newPage(host, l, nil) }

// Hero returns the live scene of the home page.
func Hero(host Host, hero lesson.Hero) app.Composer { return newPage(host, hero.Lesson, hero.Scene()) }

func newPage(host Host, l *lesson.Lesson, hero *lesson.Scene) *page {
	c := newController(host, l, hero)
	c.opening = host.Opening()
	c.tick()
	return &page{c: c}
}

type page struct {
	app.Compo
	c *controller
}

func (p *page) OnMount(ctx app.Context) {
	p.c.start(p.c.host.Adopt(p.JSValue()), func(done func()) {
		ctx.Dispatch(func(ctx app.Context) { ctx.Defer(func(app.Context) { done() }) })
	})
}

func (p *page) Render() app.UI {
	c, v := p.c, p.c.view
	root := app.Div().ID("stage").Class(classes("stage", when(c.hero != nil, "hero"), when(v.theorem, "with-theorem"), when(v.failed, "failed"), when(c.intake.reading, "reading")))
	messages := &messages{c: c, Notices: v.notices, Failed: v.failed, Cause: v.cause, Declined: v.declined}
	if v.columns == nil {
		return root.Body(messages)
	}
	clock, controls := &clock{c: c, V: v.clock}, &controls{c: c, Main: v.controls, More: v.more}
	if c.hero != nil {
		return root.Body(messages, figures(c, v.columns, v.game), clock, controls)
	}
	side := []app.UI{controls, &scoreboard{c: c, V: v.game}, &toolbar{c: c, V: v.toolbar}, results(v)}
	if v.game.Game == lesson.ChallengeGame {
		side[0], side[1] = side[1], side[0]
	}
	return root.Body(
		messages,
		&tray{c: c, V: v.tray},
		app.Div().Class("bench").Body(
			app.Div().Class("scene").Body(figures(c, v.columns, v.game), clock, &tour{c: c, V: v.tour}),
			app.Div().Class("side").Body(side...),
		),
		packed(proofs(c, v.proofs)),
		&sheets{c: c, V: v.sheets},
		app.Div().Class("unseen").Role("status").Text(v.spoken),
		app.Div().Class("blank").Hidden(!v.blank).OnClick(c.do(c.toggleBlank)),
	)
}

// messages are what the page has to say about a link, an input or a failure.
type messages struct {
	app.Compo
	c       *controller
	Notices []string
	Failed  bool
	Cause   string
	// Declined means that there is a table which the reader may open after all.
	Declined bool
}

func (m *messages) Render() app.UI {
	var list []app.UI
	if m.Failed {
		list = append(list, app.Div().Class("notice failure").DataSet("notice", "failure").Body(
			app.P().Text("This lesson hit a bug and stopped: "+m.Cause+". The link in the address bar still holds what you had."),
			button("reset", "Reset the lesson").Class("primary").OnClick(handle(func(app.Event) { m.c.reset() })),
		))
	}
	if len(m.Notices) > 0 && !m.Failed {
		lines := make([]app.UI, len(m.Notices))
		for i, text := range m.Notices {
			lines[i] = app.P().DataSet("notice", "input").Text(text)
		}
		anyway := button("open-anyway", "Open it anyway").Hidden(!m.Declined).OnClick(m.c.do(func() { m.c.take(m.c.intake.declined) }))
		list = append(list, app.Div().Class("notice").Body(app.Div().Body(lines...), anyway, button("dismiss", "Dismiss").OnClick(m.dismiss)))
	}
	return app.Div().Class("messages").Role("alert").Body(list...)
}

func (m *messages) dismiss(ctx app.Context, _ app.Event) {
	ctx.PreventUpdate()
	c := m.c
	c.act(func() {
		c.player.Notices, c.room.notices, c.room.dismissed = nil, nil, m.Notices
		c.intake.notice, c.intake.declined = "", nil
	})
}

// packed keeps prerendered markup as mere text until the page's script unpacks it.
func packed(markup app.UI) app.UI {
	if app.IsServer {
		return app.NoScript().Class("packed").Body(markup)
	}
	return markup
}
