package ui

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/live-lemmas/livelemmas/internal/app"
	"github.com/live-lemmas/livelemmas/internal/figure"
	"github.com/live-lemmas/livelemmas/internal/lesson"
	"github.com/live-lemmas/livelemmas/internal/words"
)

type columnView struct {
	weight float64
	panels []panelView
}

type panelView struct {
	Name, Title, Subtitle, Sentence string
	Aspect                          float64
	Lead                            bool
	Handles                         []handleView
	Links                           []linkView
	// Still is the prerendered figure.
	Still string
}

type handleView struct {
	Name    string
	X, Y    int
	TapOnly bool
}

type linkView struct{ Name, Address, Place string }

func (b builder) columns() []columnView {
	var columns []columnView
	for _, names := range b.scene().Figures {
		column := columnView{weight: b.lesson.Weight(names)}
		for _, name := range names {
			column.panels = append(column.panels, b.panel(name))
		}
		columns = append(columns, column)
	}
	return columns
}

func (b builder) panel(name string) panelView {
	v := panelView{Name: name, Title: b.word("figure." + name + words.Title), Subtitle: b.word("figure." + name), Aspect: b.lesson.Aspects[name]}
	if v.Sentence = b.book.Text("sentence."+name, b.frame.Slots); b.asking() {
		v.Sentence = b.book.Text("question."+b.guide.Name, b.frame.Slots)
	}
	v.Lead = b.scene().Lead == name
	if board := b.easel.boards[name]; board != nil && board.drawing != nil {
		for _, h := range board.offered {
			v.Handles = append(v.Handles, handleView{h.Name, int(h.At.X + 0.5), int(h.At.Y + 0.5), h.Drag == nil})
		}
		for _, l := range board.drawing.Links {
			address := "../" + l.Slug + "/" + when(b.state.Mode != lesson.Study, "?mode="+string(b.state.Mode))
			v.Links = append(v.Links, linkView{l.Name, address, fmt.Sprintf("left:%.0fpx;top:%.0fpx;width:%.0fpx;height:%.0fpx", l.Box.X0, l.Box.Y0, l.Box.W(), l.Box.H())})
		}
	}
	return v
}

func figures(c *controller, columns []columnView, game gameView) app.UI {
	list := make([]app.UI, len(columns))
	for i, column := range columns {
		panels := make([]app.UI, len(column.panels))
		leads := false
		for j, v := range column.panels {
			panels[j], leads = &panel{c: c, V: v}, leads || v.Lead
		}
		list[i] = app.Div().Class(either(leads, "column lead", "column")).Attr("style", "--weight:"+strconv.Itoa(int(100*column.weight))).Body(panels...)
	}
	if game.Invitation != "" {
		list = slices.Insert(list, 0, app.UI(&invitation{Link: game.Invitation, Code: game.Code}))
	}
	return app.Div().Class("figures").Body(list...)
}

// A panel is a figure with its title and the targets of its handles. The
// handles themselves are in the drawing, so they never trail it.
type panel struct {
	app.Compo
	c *controller
	V panelView

	picture app.HTMLDiv
	board   *board
	drag    *drag
	origin  figure.Point
}

func (p *panel) CompoID() string { return p.V.Name }

func (p *panel) OnMount(app.Context) {
	c, name, b := p.c, p.V.Name, &board{}
	c.easel.boards[name], p.board = b, b
	b.surface = c.host.Watch(p.picture.JSValue(), func(size figure.Size) { c.resized(name, size) }, func(seen bool) { c.sighted(b, seen) })
}

func (p *panel) OnDismount() {
	if p.board == nil {
		return
	}
	p.board.surface.Close()
	if p.c.easel.boards[p.V.Name] == p.board { // it may have moved to another column
		delete(p.c.easel.boards, p.V.Name)
	}
}

func (p *panel) Render() app.UI {
	v := p.V
	picture := app.Div().Class("picture").Role("img").Aria("label", v.Sentence)
	if v.Still != "" {
		picture = picture.Body(app.Raw(v.Still))
	}
	if p.picture == nil {
		p.picture = picture
	}
	layers := []app.UI{picture, &targets{panel: p, Handles: v.Handles}}
	for _, l := range v.Links {
		layers = append(layers, app.A().Class("link").Attr("href", l.Address).Aria("label", l.Name).Attr("style", l.Place))
	}
	return app.Figure().Class(either(v.Lead, "panel lead", "panel")).Attr("style", "--aspect:"+strconv.FormatFloat(v.Aspect, 'f', 2, 64)).Body(
		app.FigCaption().Body(typeset("title", v.Title), typeset("subtitle", v.Subtitle)),
		app.Div().Class("board").DataSet("figure", v.Name).Body(layers...),
	)
}

// targets are what a pointer or the keyboard takes hold of.
type targets struct {
	app.Compo
	panel   *panel
	Handles []handleView
}

func (t *targets) Render() app.UI {
	list := make([]app.UI, len(t.Handles))
	for i, h := range t.Handles {
		list[i] = app.Button().Type("button").DataSet("handle", h.Name).Aria("label", h.Name).
			Class(either(h.TapOnly, "target tap", "target")).
			Aria("roledescription", either(h.TapOnly, "button", "handle, moved by the arrow keys")).
			Attr("style", "left:"+strconv.Itoa(h.X)+"px;top:"+strconv.Itoa(h.Y)+"px")
	}
	p := t.panel
	return app.Div().Class("targets").
		On("pointerdown", handle(p.grab)).On("pointermove", handle(p.pull)).
		On("pointerup", handle(p.drop)).On("pointercancel", handle(p.cancel)).
		OnKeyDown(handle(p.press)).OnClick(handle(p.activate)).Body(list...)
}

func (p *panel) pointer(e app.Event) figure.Point {
	return figure.Pt(e.Get("clientX").Float(), e.Get("clientY").Float()).Sub(p.origin)
}

func (p *panel) grab(e app.Event) {
	if e.Get("button").Int() != 0 || !e.Get("isPrimary").Bool() {
		return
	}
	layer := e.Get("currentTarget")
	box := layer.Call("getBoundingClientRect")
	p.origin = figure.Pt(box.Get("left").Float(), box.Get("top").Float())
	var index int
	if p.drag, index = p.c.grab(p.V.Name, p.pointer(e)); p.drag == nil {
		return
	}
	e.PreventDefault()
	if e.Get("isTrusted").Bool() { // a script's pointer cannot be captured
		layer.Call("setPointerCapture", e.Get("pointerId"))
	}
	if target := layer.Get("children").Index(index); target.Truthy() {
		target.Call("focus", map[string]any{"preventScroll": true, "focusVisible": false})
	}
}

func (p *panel) pull(e app.Event) {
	if p.drag != nil && e.Get("isPrimary").Bool() {
		p.c.pull(p.drag, p.pointer(e))
	}
}

func (p *panel) drop(app.Event) {
	if d := p.drag; d != nil {
		p.drag = nil
		p.c.drop(d)
	}
}

// cancel ends a drag that became a scroll, without counting it as a tap.
func (p *panel) cancel(e app.Event) {
	if p.drag != nil {
		p.drag.moved = true
	}
	p.drop(e)
}

func (p *panel) press(e app.Event) {
	if p.c.press(p.V.Name, handleName(e), e.Get("key").String(), e.Get("shiftKey").Bool()) {
		e.PreventDefault()
	}
}

// activate serves assistive technology, whose clicks come with no pointer.
func (p *panel) activate(e app.Event) {
	name := handleName(e)
	if e.Get("detail").Int() == 0 && slices.ContainsFunc(p.V.Handles, func(h handleView) bool { return h.Name == name }) {
		p.c.press(p.V.Name, name, "Enter", false)
	}
}

func handleName(e app.Event) string { return e.Get("target").Get("dataset").Get("handle").String() }
