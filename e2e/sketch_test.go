package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"net/http"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"github.com/live-lemmas/livelemmas/e2e/browser"
	"github.com/live-lemmas/livelemmas/internal/figure"
)

const (
	cover = `document.querySelector("[data-sketched] canvas")`
	// smoothing is how far apart two drawings of the same picture may be. A missing dot is 0.4.
	smoothing = 0.08
)

// labour holds the first slider, and moves it to and fro on a page whose frames
// are all late, until something is so.
func (r reader) labour(until string) {
	r.Run(`window.slow = true; (function burn() {
		for (const end = performance.now() + 30; performance.now() < end;);
		if (slow) requestAnimationFrame(burn);
	})()`)
	defer r.Run("slow = false")
	track := r.Box(browser.Sliders)
	r.Mouse.MustMoveTo(track.X0+track.W()/2, track.Centre().Y).MustDown(proto.InputMouseButtonLeft)
	for move := 0; !browser.Eval[bool](r.Tab, "Boolean("+until+")"); move++ {
		if move == 500 {
			r.Fatal("a slow drag never came to ", until)
		}
		r.Mouse.MustMoveTo(track.X0+track.W()*(0.3+0.2*float64(move%3)), track.Centre().Y)
	}
}

// Between them these have contours, dashes, specks, rasters, tiles, scripts and text on ink.
var sketched = map[string]string{descent: "light", "no-free-lunch": "dark", "l1-vs-l2": "light", "matrix-completion": "dark"}

func TestASketchLooksLikeItsSVG(t *testing.T) {
	browse(t, browser.Laptop, func(r reader) {
		// Sketches are left in place, so that they can be compared at rest.
		r.MustEvalOnNewDocument(`delete Navigator.prototype.serviceWorker;
			Worker = class extends Worker { postMessage(m, ...rest) { super.postMessage({ ...m, orders: m.orders?.filter((o) => o.kind !== "end") }, ...rest) } };
			HTMLDivElement.prototype.toggleAttribute = function (name) { this.setAttribute(name, "") }`)
		for slug, theme := range sketched {
			r.Prefer("prefers-color-scheme", theme, "prefers-reduced-motion", "reduce")
			r.open(slug)
			r.labour(cover)
			r.letGo()
			r.labour("true") // a second sketch, on the canvases of the first
			track := r.Box(browser.Sliders)
			for _, share := range []float64{0.9, 0.1, 0.2, 0.6} {
				r.Mouse.MustMoveTo(track.X0+track.W()*share, track.Centre().Y)
			}
			r.Ready()
			r.Settle()
			sketch := r.pixels()
			r.Run(`for (const canvas of document.querySelectorAll("canvas")) canvas.style.display = "none"`)
			if apart, where := furthestApart(sketch, r.pixels()); apart == 0 || apart > smoothing {
				r.Errorf("%s: the sketch and the SVG differ by %.3f near %v", slug, apart, where)
			}
			r.Mouse.MustUp(proto.InputMouseButtonLeft)
		}
	})
}

func (r reader) pixels() image.Image {
	shot, err := png.Decode(bytes.NewReader(r.Shot(false)))
	if err != nil {
		panic(err)
	}
	return shot
}

// furthestApart compares the mean colours of squares of the size of a letter,
// since the two ways of drawing smooth their edges differently.
func furthestApart(a, b image.Image) (apart float64, where image.Point) {
	const side = 8
	for y := 0; y+side <= a.Bounds().Dy(); y += side / 2 {
		for x := 0; x+side <= a.Bounds().Dx(); x += side / 2 {
			var red, green, blue float64
			for i := range side * side {
				r1, g1, b1, _ := a.At(x+i%side, y+i/side).RGBA()
				r2, g2, b2, _ := b.At(x+i%side, y+i/side).RGBA()
				red, green, blue = red+float64(r1)-float64(r2), green+float64(g1)-float64(g2), blue+float64(b1)-float64(b2)
			}
			if d := max(math.Abs(red), math.Abs(green), math.Abs(blue)) / (side * side * 0xffff); d > apart {
				apart, where = d, image.Pt(x, y)
			}
		}
	}
	return apart, where
}

func TestASketchGivesWayAtAPauseAResizeAndARelease(t *testing.T) {
	browse(t, browser.Laptop, func(r reader) {
		r.open(descent)
		r.labour(cover + ` && document.documentElement.dataset.state === "busy"`)
		r.Ready()
		r.is("!" + cover)
		paused := r.figures()
		r.letGo()

		r.labour(cover)
		r.Resize(browser.Screen{Width: 1300, Height: 850})
		r.Ready()
		r.is("!" + cover)
		r.letGo()
		r.Resize(browser.Laptop)
		r.Settle()

		r.Run(fmt.Sprintf(`window.covered = false; new MutationObserver(() => (covered ||= Boolean(%s))).observe(document.body, { attributes: true, subtree: true })`, cover))
		r.hold(r.Box(start).Centre(), figure.Pt(20, 60))
		r.letGo()
		r.is("covered && !" + cover)
		dragged, link := r.figures(), r.query()

		// A canvas that is shown again, and not yet drawn on, must not flash the last drag.
		r.act("reset")
		r.Settle()
		plain := r.pixels()
		r.Run(`for (const picture of document.querySelectorAll(".picture")) picture.toggleAttribute("data-sketched")`)
		r.Settle()
		if apart, where := furthestApart(plain, r.pixels()); apart > smoothing {
			r.Errorf("an old sketch is left near %v", where)
		}
		if r.open(descent, link); r.figures() != dragged || dragged == paused {
			r.Errorf("after a sketched drag the figures differ from those of the link, ?%s", r.query())
		}
	})
}

func TestWithoutItsSketcherASlowDragIsPainted(t *testing.T) {
	browse(t, browser.Laptop, func(r reader) {
		server := browser.Serve(built)
		defer server.Close()
		r.MustEvalOnNewDocument(`delete Navigator.prototype.serviceWorker`)
		for _, trouble := range []struct{ missing, script string }{
			{missing: "/sketcher."},
			{missing: "/inter-greek-600"},
			{script: `Worker = function () { throw new DOMException("sandboxed", "SecurityError") }`},
		} {
			server.Intercept(func(w http.ResponseWriter, request *http.Request) bool {
				if trouble.missing == "" || !strings.Contains(request.URL.Path, trouble.missing) {
					return false
				}
				http.NotFound(w, request)
				return true
			})
			r.ForgetHTTPCache()
			r.Open(server.Lesson(descent))
			r.Run(trouble.script)
			r.Run(`window.paintings = 0; new MutationObserver(() => paintings++).observe(document.querySelector("[data-figure] svg"), { attributes: true, subtree: true })`)
			r.labour("paintings > 30 || " + cover)
			r.is("!" + cover)
			r.letGo()
		}
	})
}
