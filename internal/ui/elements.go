package ui

import (
	"strings"

	"github.com/live-lemmas/livelemmas/internal/app"
	"github.com/live-lemmas/livelemmas/internal/notation"
)

// handle adapts a handler that leaves redrawing to the controller.
func handle(f func(app.Event)) app.EventHandler {
	return func(ctx app.Context, e app.Event) {
		ctx.PreventUpdate()
		f(e)
	}
}

// do is the handler for an action that needs nothing from its event.
func (c *controller) do(action func()) app.EventHandler {
	return handle(func(app.Event) { c.act(action) })
}

func button(action, text string) app.HTMLButton {
	return app.Button().Type("button").DataSet("action", action).Text(text)
}

// iconButton draws the icon that the styles give to a class of that name.
func iconButton(action, icon, label string) app.HTMLButton {
	return app.Button().Type("button").Class("icon", icon).DataSet("action", action).Aria("label", label).Title("%s", label)
}

// unavailable marks a button as having nothing to do. Disabling it outright
// would drop the keyboard's focus.
func unavailable(b app.HTMLButton, is bool) app.HTMLButton { return b.Aria("disabled", is) }

// typeset wraps words from the lesson's Markdown, which are trusted.
func typeset(class, html string) app.UI {
	return app.Raw(`<span class="` + class + `">` + html + "</span>")
}

// number sets notation markup as text nodes, which are cheaper to change than HTML.
func number(markup string) app.HTMLSpan {
	spans := notation.Parse(markup)
	parts := make([]app.UI, len(spans))
	for i, s := range spans {
		if parts[i] = app.Text(s.Text); s.Level == notation.Raised {
			parts[i] = app.Sup().Text(s.Text)
		}
	}
	return app.Span().Body(parts...)
}

// meter is a bar filled to a share.
func meter(share string) app.UI {
	return app.Span().Class("meter").Body(app.Span().Attr("style", "transform:scaleX("+share+")"))
}

func classes(names ...string) string {
	return strings.Join(strings.Fields(strings.Join(names, " ")), " ")
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// setValue writes an input's value itself, since rendering it would overwrite
// a field in mid-word.
func setValue(input app.Value, value string) {
	if input.Truthy() && input.Get("value").String() != value {
		input.Set("value", value)
	}
}

// initially gives a prerendered input its value.
func initially(input app.HTMLInput, value string) app.HTMLInput {
	if app.IsServer {
		return input.Value(value)
	}
	return input
}
