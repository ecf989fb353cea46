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
	element, patch, cover js.Value
	observers             []js.Value
	callbacks             []js.Func
	shown                 *figure.Drawing
	// sketch covers the SVG with the sketched drawing, if there is one.
	sketch   js.Value
	sketched *figure.Drawing
}

func (b *browser) Watch(target app.Value, resized func(figure.Size), sighted func(bool)) ui.Surface {
	s := &surface{element: element(target), patch: b.loader.Get("patch"), cover: b.loader.Get("sketch"), shown: &figure.Drawing{}}
	sizes := window.Get("ResizeObserver").New(s.callback(func(entries js.Value) {
		// On paper a figure is scaled, and its drawing sets the size.
		if b.printing.Get("matches").Bool() {
			return
		}
		box := entries.Index(0).Get("contentRect")
		style := window.Call("getComputedStyle", s.element).Get("fontSize").String()
		text, _ := strconv.ParseFloat(strings.TrimSuffix(style, "px"), 64)
		resized(figure.Size{W: float64(box.Get("width").Int()), H: float64(box.Get("height").Int()), Text: text})
	}))
	sizes.Call("observe", s.element)
	s.observers = []js.Value{sizes, b.loader.Call("watchSight", s.element, s.callback(func(seen js.Value) { sighted(seen.Bool()) }))}
	return s
}

// callback lasts until the surface is closed.
func (s *surface) callback(hear func(js.Value)) js.Func {
	f := js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0])
		return nil
	})
	s.callbacks = append(s.callbacks, f)
	return f
}

func (s *surface) Close() {
	s.endSketch()
	for _, observer := range s.observers {
		observer.Call("disconnect")
	}
	for _, f := range s.callbacks {
		f.Release()
	}
}

func (s *surface) Paint(d *figure.Drawing) {
	if s.endSketch(); d.Size != s.shown.Size {
		s.element.Set("innerHTML", d.SVG())
	} else if patch := d.Patch(s.shown); patch != "" {
		s.patch.Invoke(s.element, patch)
	}
	s.shown = d
}

func (s *surface) Sketch(d *figure.Drawing) bool {
	if d.Size != s.shown.Size {
		return false
	}
	if s.sketched == nil {
		if s.sketch = s.cover.Invoke(s.element); s.sketch.IsUndefined() {
			return false
		}
		s.sketch.Call("begin", d.SVG())
	} else if patch := d.Patch(s.sketched); patch != "" {
		s.sketch.Call("change", patch)
	}
	s.sketched = d
	return true
}

func (s *surface) endSketch() {
	if s.sketched != nil {
		s.sketch.Call("end")
		s.sketch, s.sketched = js.Undefined(), nil
	}
}
