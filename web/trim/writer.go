package trim

import "slices"

// A writer spells out nested blocks.
type writer struct {
	*function
	root *block
	code []byte
	// open lists the constructs around this point by where a branch to each leads.
	open []*block
}

func (w *writer) write(b *block) {
	if b.looped {
		w.begin(opLoop, b)
	}
	for _, child := range slices.Backward(b.children) {
		if child.labelled {
			w.begin(opBlock, child)
		}
	}
	if b == w.root {
		w.writeTable()
	}
	for _, j := range b.jumps {
		w.writeJump(j)
	}
	w.code = append(w.code, b.tail...)
	for _, child := range b.children {
		if child.labelled {
			w.end()
		}
		w.write(child)
	}
	if b.looped {
		w.end()
	}
}

func (w *writer) begin(op byte, b *block) {
	w.code, w.open = append(w.code, op, void), append(w.open, b)
}

func (w *writer) end() { w.code, w.open = append(w.code, opEnd), w.open[:len(w.open)-1] }

func (w *writer) depthOf(b *block) int { return len(w.open) - 1 - slices.Index(w.open, b) }

func (w *writer) writeJump(j jump) {
	w.code = append(w.code, j.code...)
	if !slices.Contains(w.open, j.to) {
		w.code = append(appendSigned(append(w.code, opConst), j.to.counter), setCounter...)
		j.to = w.root
	}
	op := byte(opBr)
	if j.conditional {
		op = opBrIf
	}
	w.code = appendNumber(append(w.code, op), j.depth+w.depthOf(j.to))
}

// writeTable repeats an entry for the counters that nothing resumes at.
func (w *writer) writeTable() {
	if len(w.root.children) == 1 {
		return
	}
	end := len(w.table)
	for !w.table[end-1].resumed {
		end--
	}
	w.code = appendNumber(append(w.code, dispatch...), end-1)
	depth := 0
	for _, b := range w.table[:end] {
		if b.resumed {
			depth = w.depthOf(b)
		}
		w.code = appendNumber(w.code, depth)
	}
}
