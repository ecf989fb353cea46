package figure

import "slices"

// A Plot is an area with scales. Its marks take data coordinates and are
// clipped to it.
type Plot struct {
	canvas *Canvas
	// Marks keep inside frame. Labels may use all of area, its margins included.
	area, frame Box
	x, y        Scale
	// diagram means that coordinates are pixels, which say nothing in a table.
	diagram bool
}

// Sheet is a plot in the canvas's own pixels, y downward, for diagrams.
func (a Area) Sheet() *Plot {
	return &Plot{a.canvas, a.Box, a.Box, linear{lo: a.X0, hi: a.X1}, linear{lo: a.Y1, hi: a.Y0}, true}
}

// Map is a plot for geometry, on a tinted ground. It shows at least the given
// box, with equal scales so that a circle is round.
func (a Area) Map(least Box) *Plot {
	perPixel := max(least.W()/a.W(), least.H()/a.H(), 1e-100)
	mid, w, h := least.Centre(), perPixel*a.W()/2, perPixel*a.H()/2
	x, y := a.canvas.hold(Linear(mid.X-w, mid.X+w), Linear(mid.Y-h, mid.Y+h))
	var ground path
	ground.rounded(a.Box, 0)
	a.canvas.add(Style{Fill: Mist}, ground)
	a.canvas.corners.outsideCorners(a.Box, 8*a.canvas.Unit)
	a.canvas.Headings("", "x", "y")
	return &Plot{canvas: a.canvas, area: a.Box, frame: a.Box, x: x, y: y}
}

// Pixel returns where a data point is on the canvas.
func (p *Plot) Pixel(at Point) Point {
	return Point{p.frame.X0 + p.frame.W()*p.x.share(at.X), p.frame.Y1 - p.frame.H()*p.y.share(at.Y)}
}

// Data is the inverse of Pixel.
func (p *Plot) Data(pixel Point) Point {
	return Point{p.x.value((pixel.X - p.frame.X0) / p.frame.W()), p.y.value((p.frame.Y1 - pixel.Y) / p.frame.H())}
}

// Nudged is the point that shows so many pixels to the right of another, and below it.
func (p *Plot) Nudged(at Point, right, down float64) Point {
	return p.Data(p.Pixel(at).Add(Point{right, down}))
}

// Domain is the box of data in view.
func (p *Plot) Domain() Box {
	return Around(Point{p.x.value(0), p.y.value(0)}, Point{p.x.value(1), p.y.value(1)})
}

// Graph samples y = f(x) across the view, evenly on the screen.
func (p *Plot) Graph(f func(float64) float64) []Point {
	return Sample(0, 1, int(p.frame.W()/(4*p.canvas.Unit))+2, func(share float64) Point {
		x := p.x.value(share)
		return Point{x, f(x)}
	})
}

// Through returns two points of a line that lie beyond both sides of the view.
func (p *Plot) Through(at, direction Point) []Point {
	view := p.Domain()
	reach := direction.Unit().Times(at.Sub(view.Centre()).Len() + view.W() + view.H())
	return []Point{at.Sub(reach), at.Add(reach)}
}

// pixels converts points into a buffer that is good until the next call.
func (p *Plot) pixels(points []Point) []Point {
	pixels := slices.Grow(p.canvas.scratch.pixels[:0], len(points))[:len(points)]
	p.canvas.scratch.pixels = pixels
	x, xLinear := p.x.(linear)
	y, yLinear := p.y.(linear)
	if !xLinear || !yLinear {
		for i, at := range points {
			pixels[i] = p.Pixel(at)
		}
		return pixels
	}
	across, up := p.frame.W()/(x.hi-x.lo), p.frame.H()/(y.hi-y.lo)
	for i, at := range points {
		pixels[i] = Point{p.frame.X0 + across*(at.X-x.lo), p.frame.Y1 - up*(at.Y-y.lo)}
	}
	return pixels
}

func (p *Plot) shows(pixel Point) bool { return p.frame.Grown(0.01).Holds(pixel) }
