package trim

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// From the WebAssembly binary format.
const (
	preamble = "\x00asm\x01\x00\x00\x00"

	customSection, typeSection, importSection, functionSection = 0, 1, 2, 3
	globalSection, exportSection, elementSection               = 6, 7, 9
	codeSection, dataSection                                   = 10, 11

	functionKind, tableKind, memoryKind, globalKind = 0, 1, 2, 3

	// functionNames opens the custom section of names, and its subsection for functions.
	functionNames = "\x04name\x01"
)

// A module is the sections of a WebAssembly file, in order.
type module []section

type section struct {
	id   byte
	body []byte
}

func readModule(wasm []byte) (m module) {
	for rest := wasm[len(preamble):]; len(rest) > 0; {
		m = append(m, section{take(&rest, 1)[0], takeSized(&rest)})
	}
	return m
}

func (m module) bytes() []byte {
	out := []byte(preamble)
	for _, s := range m {
		out = sized(append(out, s.id), s.body)
	}
	return out
}

// body points to a section that every Go program has.
func (m module) body(id byte) *[]byte {
	return &m[slices.IndexFunc(m, func(s section) bool { return s.id == id })].body
}

func (s section) namesFunctions() bool {
	return s.id == customSection && bytes.HasPrefix(s.body, []byte(functionNames))
}

// A list is a vector of the format, while it is being written.
type list struct {
	count int
	items []byte
}

func (l *list) add(pieces ...[]byte) {
	l.count, l.items = l.count+1, append(l.items, slices.Concat(pieces...)...)
}

func (l list) bytes() []byte { return append(appendNumber(nil, l.count), l.items...) }

func take(from *[]byte, n int) (taken []byte) {
	taken, *from = (*from)[:n], (*from)[n:]
	return taken
}

func number(from *[]byte) int {
	value, n := binary.Uvarint(*from)
	take(from, n)
	return int(value)
}

func takeSized(from *[]byte) []byte { return take(from, number(from)) }

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

// appendSigned writes a signed number that is not negative.
func appendSigned(to []byte, n int) []byte {
	if to = appendNumber(to, n); to[len(to)-1]&0x40 != 0 {
		to[len(to)-1] |= 0x80
		to = append(to, 0)
	}
	return to
}

func sized(head, body []byte) []byte { return append(appendNumber(head, len(body)), body...) }

func text(s string) []byte { return sized(nil, []byte(s)) }

// skipLocals passes the declarations that open a function's body.
func skipLocals(from *[]byte) {
	for range number(from) {
		number(from)
		take(from, 1)
	}
}
