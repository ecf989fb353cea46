package figure

import "math"

// A path is SVG path data in pixels, to a tenth.
type path []byte

// number adds one number.
func (p *path) number(v float64) {
	at := len(*p)
	p.do(' ', v)
	*p = append((*p)[:at], (*p)[at+1:]...)
}

// do is the hottest function in a frame. A call costs WebAssembly more than the
// digits do, so it spells them itself.
func (p *path) do(command byte, numbers ...float64) {
	b := *p
	if b == nil {
		b = make(path, 0, 128)
	}
	b = append(b, command)
	for i, v := range numbers {
		if i > 0 {
			b = append(b, ' ')
		}
		tenths := int32(math.Floor(clamp(v, -9999, 9999)*10 + 0.5))
		if tenths < 0 {
			b, tenths = append(b, '-'), -tenths
		}
		whole, last := uint32(tenths)/10, byte('0'+uint32(tenths)%10)
		switch {
		case whole < 10:
			b = append(b, byte('0'+whole))
		case whole < 100:
			b = append(b, byte('0'+whole/10), byte('0'+whole%10))
		case whole < 1000:
			b = append(b, byte('0'+whole/100), byte('0'+whole/10%10), byte('0'+whole%10))
		default:
			b = append(b, byte('0'+whole/1000%10), byte('0'+whole/100%10), byte('0'+whole/10%10), byte('0'+whole%10))
		}
		if last != '0' {
			b = append(b, '.', last)
		}
	}
	*p = b
}

// spelled is p as a string. Most are as they were in the last frame, and need no copy.
func (p path) spelled(before string) string {
	if string(p) == before {
		return before
	}
	return string(p)
}

func (p *path) move(to Point) { p.do('M', to.X, to.Y) }
func (p *path) to(to Point)   { p.do('L', to.X, to.Y) }

func (p *path) line(from, to Point) {
	p.move(from)
	p.to(to)
}

// through adds a polyline, without the points that would not show.
func (p *path) through(points []Point) {
	p.move(points[0])
	last := points[0]
	for i := 1; i < len(points); i++ {
		if i+1 < len(points) && nearlyStraight(last, points[i], points[i+1]) {
			continue
		}
		p.to(points[i])
		last = points[i]
	}
}

// nearlyStraight reports whether b lies on the way from a to c, to within a
// tenth of a pixel, or is too close to a to tell apart. The points already
// skipped may bulge further than b: on an arc, by |ab × ac|/(4|bc|).
func nearlyStraight(a, b, c Point) bool {
	ab, ac, bc := b.Sub(a), c.Sub(a), c.Sub(b)
	off := ab.Dot(ac.Turned())
	return ab.Dot(ab) < 0.1 || (ab.Dot(bc) > 0 && off*off*100 < ac.Dot(ac) && off*off < bc.Dot(bc))
}

func (p *path) polygon(points []Point) {
	if len(points) > 2 {
		p.through(points)
		p.do('Z')
	}
}

func (p *path) circle(centre Point, r float64) {
	r = math.Round(r*10) / 10
	p.do('M', centre.X-r, centre.Y)
	p.do('a', r, r, 0, 1, 0, 2*r, 0, r, r, 0, 1, 0, -2*r, 0)
}

func (p *path) rounded(b Box, r float64) {
	r = min(r, b.W()/2, b.H()/2)
	if r < 1 {
		p.do('M', b.X0, b.Y0)
		p.do('H', b.X1)
		p.do('V', b.Y1)
		p.do('H', b.X0)
		p.do('Z')
		return
	}
	p.do('M', b.X0+r, b.Y0)
	p.do('H', b.X1-r)
	p.do('q', r, 0, r, r)
	p.do('V', b.Y1-r)
	p.do('q', 0, r, -r, r)
	p.do('H', b.X0+r)
	p.do('q', -r, 0, -r, -r)
	p.do('V', b.Y0+r)
	p.do('q', 0, -r, r, -r)
	p.do('Z')
}

// outsideCorners adds the four bits of b that rounding its corners would remove.
func (p *path) outsideCorners(b Box, r float64) {
	for _, corner := range b.Corners() {
		in := Point{math.Copysign(r, b.Centre().X-corner.X), math.Copysign(r, b.Centre().Y-corner.Y)}
		p.line(corner.Sub(in.Times(0.05)), Point{corner.X + in.X, corner.Y})
		p.do('q', -in.X, 0, -in.X, in.Y)
		p.do('Z')
	}
}

// head adds an arrowhead whose point is at tip.
func (p *path) head(tip, direction Point, length float64) {
	back, across := tip.Sub(direction.Times(length)), direction.Turned().Times(0.42*length)
	p.polygon([]Point{tip, back.Add(across), back.Sub(across)})
}
