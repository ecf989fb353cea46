package figure

import "slices"

// A grid records where a figure has ink, and how much it would matter to
// cover it, so that labels can keep clear.
type grid struct {
	cols, rows int
	perPixel   float64
	weights    []uint8
}

// newGrid clears and uses the room of an earlier grid's weights.
func newGrid(size Size, room []uint8) grid {
	g := grid{perPixel: 3.5 / size.Text}
	g.cols, g.rows = int(size.W*g.perPixel)+1, int(size.H*g.perPixel)+1
	g.weights = slices.Grow(room[:0], g.cols*g.rows)[:g.cols*g.rows]
	clear(g.weights)
	return g
}

func (g grid) cell(at Point) (col, row int) {
	return max(0, min(g.cols-1, int(at.X*g.perPixel))), max(0, min(g.rows-1, int(at.Y*g.perPixel)))
}

func (g grid) line(points []Point, style Style) {
	weight := uint8(1)
	if style.Width > 1.2 {
		weight = 2
	}
	if style.Fade > 0.4 || style.Stroke == Faint {
		return
	}
	for i := 1; i < len(points); i++ {
		at, stride := points[i-1].Times(g.perPixel), points[i].Sub(points[i-1]).Times(g.perPixel)
		steps := int(stride.Len()) + 1
		stride = stride.Times(1 / float64(steps))
		for range steps {
			if cell := int(at.Y)*g.cols + int(at.X); cell >= 0 && cell < len(g.weights) && g.weights[cell] < weight {
				g.weights[cell] = weight
			}
			at = at.Add(stride)
		}
	}
}

func (g grid) dot(at Point, weight uint8) {
	col, row := g.cell(at)
	g.weights[row*g.cols+col] = max(weight, g.weights[row*g.cols+col])
}

func (g grid) box(b Box, weight uint8) {
	left, top := g.cell(Point{b.X0, b.Y0})
	right, bottom := g.cell(Point{b.X1, b.Y1})
	for row := top; row <= bottom; row++ {
		cells := g.weights[row*g.cols+left : row*g.cols+right+1]
		for i, w := range cells {
			cells[i] = max(w, weight)
		}
	}
}

// under totals the weight of the ink in b.
func (g grid) under(b Box) int {
	b = b.Grown(-0.4 / g.perPixel)
	left, top := g.cell(Point{b.X0, b.Y0})
	right, bottom := g.cell(Point{b.X1, b.Y1})
	total := 0
	for row := top; row <= bottom && left <= right; row++ {
		for _, w := range g.weights[row*g.cols+left : row*g.cols+right+1] {
			total += int(w)
		}
	}
	return total
}
