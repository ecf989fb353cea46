package ui

// A device that cannot paint a drag in time sketches it instead: the figures are
// drawn on another thread, and the page's SVG catches up when the drag pauses.
const (
	// lateFrame is a frame that missed its turn at 60 a second, in milliseconds.
	lateFrame = 25
	// mostLate is by how many the late frames of drags may outnumber the others.
	mostLate = 3
)

// A strain counts a device's late frames. One that has been too slow stays so,
// since sketching it would look fast again.
type strain struct {
	late int
	// since is the start of the frame that is being timed, or 0.
	since float64
}

func (s *strain) high() bool { return s.late > mostLate }

// frameBegan judges the frame before, if it was being timed.
func (s *strain) frameBegan(now float64) {
	if s.since == 0 {
		return
	}
	if now-s.since > lateFrame {
		s.late++
	} else {
		s.late = max(0, s.late-1)
	}
	s.since = 0
}

// dragPainted follows a frame of a drag, which began at the given time.
func (c *controller) dragPainted(began float64) {
	if !c.easel.strain.high() {
		c.easel.strain.since = began
		c.schedule()
	} else if !c.awaitingPause {
		c.awaitPause(rest)
	}
}

// awaitPause paints what was sketched, once a held pointer is at rest.
func (c *controller) awaitPause(wait float64) {
	c.awaitingPause = true
	c.host.After(wait, func() {
		if left := c.lastPaint + rest - c.host.Now(); left > 0 {
			c.awaitPause(left + 1)
			return
		}
		c.awaitingPause = false
		c.easel.paintSketches()
		c.publish()
	})
}
