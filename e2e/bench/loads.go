package main

import (
	"math"
	"slices"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"github.com/live-lemmas/livelemmas/e2e/browser"
)

// stopwatch notes, from the start of navigation, when a frame with the first
// figure in it has been painted, when one that the program drew has been, and
// when any long run has finished.
const stopwatch = `const marks = new Map([["firstFigure", "[data-figure] .targets"], ["live", "[data-figure] .picture > svg"], ["settled", "[data-state=ready]"]]);
new MutationObserver(() => {
	for (const [name, selector] of marks) {
		if (document.querySelector(selector) && marks.delete(name)) requestAnimationFrame(() => setTimeout(() => (window[name] = performance.now())));
	}
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] })`

// fullLoads is how many of the loads are followed until the controls are live.
const fullLoads = 3

// loadTimes are in milliseconds: the best first figure, and median live times.
// The browser keeps the program compiled only from the second visit on, so the
// second visit is timed apart from the warm ones that follow it.
type loadTimes struct{ firstFigure, cold, second, warm, settled float64 }

// measureLoads opens a page in new profiles, at 10 Mbit/s with 40 ms of latency.
func measureLoads(chromium *browser.Browser, address string) loadTimes {
	if *loads == 0 {
		return loadTimes{}
	}
	best := math.Inf(1)
	var cold, second, warm, settled []float64
	for i := range *loads {
		tab := chromium.NewTab(browser.Laptop)
		tab.MustEvalOnNewDocument(stopwatch)
		// Left to itself, DevTools keeps a copy of the program, on the page's own thread.
		tab.Do(proto.NetworkEnable{MaxTotalBufferSize: new(1), MaxResourceBufferSize: new(1)})
		tab.Do(proto.NetworkEmulateNetworkConditions{Latency: 40, DownloadThroughput: 10e6 / 8, UploadThroughput: 10e6 / 8})
		tab.Settle()
		tab.Visit(address)
		tab.Until("window.firstFigure")
		best = min(best, browser.Eval[float64](tab, "firstFigure"))
		if i < fullLoads {
			tab.Until("window.settled && document.documentElement.dataset.offline")
			cold = append(cold, browser.Eval[float64](tab, "live"))
			revisit := func() float64 {
				time.Sleep(time.Second)
				tab.Visit(address)
				tab.Until("window.settled")
				return browser.Eval[float64](tab, "live")
			}
			second, warm = append(second, revisit()), append(warm, revisit(), revisit(), revisit())
			settled = append(settled, browser.Eval[float64](tab, "settled"))
		}
		tab.Shut()
	}
	return loadTimes{best, median(cold), median(second), median(warm), median(settled)}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
