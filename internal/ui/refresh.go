package ui

// The figures are painted every frame, but numbers that change that fast cannot
// be read, and laying them out costs more than the figures do. In milliseconds:
const (
	// movingInterval and gestureInterval part the views of an animation and of a gesture.
	movingInterval  = 45
	gestureInterval = 140
	// Where frames come slowly, a gesture's views are gestureFrames apart, of at most slowestPace each.
	gestureFrames, slowestPace = 8, 35
	// streamInterval parts the paintings of a long run that is all that moves.
	streamInterval = 90
	// rest is how long a held pointer must be still to count as pausing.
	rest = 400
)

// refresh renews the view now, or as soon as the last one has had its time.
func (c *controller) refresh(now float64) {
	wait := c.lastView - now
	if c.player.InGesture() {
		wait += max(gestureInterval, gestureFrames*c.pace)
	} else if c.moving {
		wait += movingInterval
	}
	if wait <= 0 {
		// A new beat's view is whole: its proofs may be new, or spoil a question.
		c.stale = c.opening || c.hurried(now) && c.proved == c.player.State.Beat && c.host.TextIsAway()
		if wait = gestureInterval; !c.stale || c.opening || c.lastPaint > c.lastView {
			c.lastView, c.ahead, c.proved = now, "", c.player.State.Beat
			c.show(!c.stale)
		}
	} else {
		c.stale = true
	}
	if c.stale && !c.moving && !c.opening {
		c.refreshAfter(wait + 1)
	}
}

// finishOpening adds the proofs, once the first live figures have had time to show.
func (c *controller) finishOpening() {
	c.host.After(movingInterval, func() {
		if c.opening {
			c.opening, c.proved, c.stale = false, -1, true
			c.refresh(c.host.Now())
		}
	})
}

// hurried reports whether changes are coming so fast that whatever is off the
// screen should wait for a pause.
func (c *controller) hurried(now float64) bool {
	if c.failed || c.render == nil {
		return false
	}
	quiet := now - c.lastTick
	return c.shot.Lagging || c.easel.gripped && quiet < rest || c.stale && c.player.InGesture() && quiet < movingInterval
}

func (c *controller) refreshAfter(wait float64) {
	if c.alarmed {
		return
	}
	c.alarmed = true
	c.host.After(wait, func() {
		if c.alarmed = false; c.stale && !c.dirty {
			c.refresh(c.host.Now())
		}
	})
}

// show builds the view of the current shot, and has the components draw it.
// Unless it is whole, the proofs and the prose stay as they were.
func (c *controller) show(whole bool) {
	// No other handle can be taken in mid-drag. The address waits for a pause too,
	// since a new one has the browser resolve the page's others again.
	paused := whole || !c.easel.gripped
	if paused {
		c.easel.offerHandles()
	}
	c.guard(func() {
		c.keepRecord()
		if c.view = c.buildView(whole); whole && c.player.Lesson.Game == "" {
			c.host.FillProse(c.shot.Frame.Slots)
		}
	})
	c.view.failed = c.failed
	if c.hero == nil && !c.player.Playing && paused {
		c.link.write(c.query())
		c.keepFragment()
	}
	if mode := c.player.State.Mode; c.render != nil {
		// A mode's styles must arrive in the same frame as its markup.
		c.render(func() {
			c.host.Mark("mode", string(mode))
			c.host.Mark("game", string(c.player.Lesson.Game))
			c.host.Mark("touring", when(c.player.State.Beat > 0, "true"))
			if whole {
				c.host.Opened()
			}
			c.publish()
		})
	}
}
