//go:build js && wasm

package host

import (
	"strconv"
	"strings"
	"syscall/js"

	"github.com/live-lemmas/livelemmas/internal/app"
	"github.com/live-lemmas/livelemmas/internal/figure"
	"github.com/live-lemmas/livelemmas/internal/ui"
)

// A surface keeps an SVG in step with a series of drawings.
type surface struct {
	element, patch js.Value
	stops          []func()
	shown          *figure.Drawing
}

func (b *browser) Watch(target app.Value, resized func(figure.Size), sighted func(bool)) ui.Surface {
	s := &surface{element: element(target), patch: b.loader.Get("patch"), shown: &figure.Drawing{}}
	s.observe("ResizeObserver", func(entry js.Value) {
		// On paper a figure is scaled, and its drawing sets the size.
		if b.printing.Get("matches").Bool() {
			return
		}
		box := entry.Get("contentRect")
		style := window.Call("getComputedStyle", s.element).Get("fontSize").String()
		text, _ := strconv.ParseFloat(strings.TrimSuffix(style, "px"), 64)
		resized(figure.Size{W: float64(box.Get("width").Int()), H: float64(box.Get("height").Int()), Text: text})
	})
	s.observe("IntersectionObserver", func(entry js.Value) { sighted(entry.Get("isIntersecting").Bool()) })
	return s
}

// observe hears the latest entry from a kind of observer.
func (s *surface) observe(kind string, hear func(entry js.Value)) {
	callback := js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0].Index(args[0].Length() - 1))
		return nil
	})
	observer := window.Get(kind).New(callback)
	observer.Call("observe", s.element)
	s.stops = append(s.stops, func() { observer.Call("disconnect") }, callback.Release)
}

func (s *surface) Close() {
	for _, stop := range s.stops {
		stop()
	}
}

func (s *surface) Paint(d *figure.Drawing) {
	if d.Size != s.shown.Size {
		s.element.Set("innerHTML", d.SVG())
	} else if patch := d.Patch(s.shown); patch != "" {
		s.patch.Invoke(s.element, patch)
	}
	s.shown = d
}
