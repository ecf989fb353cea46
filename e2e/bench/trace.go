package main

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"

	"github.com/live-lemmas/livelemmas/e2e/browser"
)

// tasks is the category of a trace that has an event for each whole task.
const tasks = "disabled-by-default-devtools.timeline"

// A traceEvent starts at Tts and lasts Tdur, in microseconds of its thread's processor time.
type traceEvent struct {
	Name      string
	Pid, Tid  int
	Tts, Tdur float64
	Args      struct{ Name any }
}

// trace lists the events on each page's main thread during an action, outer ones first.
func trace(tab *browser.Tab, categories string, action func()) (threads [][]traceEvent) {
	// Without "-*" the default categories are traced too, and starting them is itself a long task.
	tab.Do(proto.TracingStart{Categories: "-*," + categories, TransferMode: proto.TracingStartTransferModeReturnAsStream})
	action()
	var done proto.TracingTracingComplete
	wait := tab.WaitEvent(&done)
	tab.Do(proto.TracingEnd{})
	wait()

	var file struct{ TraceEvents []traceEvent }
	if err := json.NewDecoder(rod.NewStreamReader(tab, done.Stream)).Decode(&file); err != nil {
		panic(err)
	}
	for _, thread := range file.TraceEvents {
		if thread.Args.Name == "CrRendererMain" {
			events := slices.DeleteFunc(slices.Clone(file.TraceEvents), func(e traceEvent) bool { return e.Pid != thread.Pid || e.Tid != thread.Tid || e.Tdur == 0 })
			slices.SortFunc(events, func(a, b traceEvent) int { return cmp.Or(cmp.Compare(a.Tts, b.Tts), cmp.Compare(b.Tdur, a.Tdur)) })
			threads = append(threads, events)
		}
	}
	return threads
}

// longestTask is the most milliseconds of processor time that one task of an action takes.
func longestTask(tab *browser.Tab, action func()) float64 {
	events := slices.Concat(trace(tab, tasks, action)...)
	return slices.MaxFunc(events, func(a, b traceEvent) int { return cmp.Compare(a.Tdur, b.Tdur) }).Tdur / 1000
}
