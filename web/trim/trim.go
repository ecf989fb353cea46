// Package trim rewrites a WebAssembly program from Go's linker so that it
// downloads and runs faster, and computes the same.
package trim

import (
	"encoding/binary"
	"slices"
)

// From the WebAssembly binary format.
const (
	header      = 8
	codeSection = 10
	dataSection = 11
)

// Program returns the rewritten program.
func Program(wasm []byte) ([]byte, error) {
	out := slices.Clone(wasm[:header])
	for rest := wasm[header:]; len(rest) > 0; {
		id := take(&rest, 1)[0]
		section := take(&rest, number(&rest))
		switch id {
		case codeSection:
			count := number(&section)
			code := appendNumber(nil, count)
			for range count {
				code = sized(code, directJumps(take(&section, number(&section))))
			}
			section = code
		case dataSection:
			var err error
			if section, err = joinSegments(section, thinTracebacks, thinIndex); err != nil {
				return nil, err
			}
		}
		out = sized(append(out, id), section)
	}
	return out, nil
}

func take(from *[]byte, n int) (taken []byte) {
	taken, *from = (*from)[:n], (*from)[n:]
	return taken
}

func number(from *[]byte) int {
	value, n := binary.Uvarint(*from)
	take(from, n)
	return int(value)
}

func appendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

func sized(head, body []byte) []byte { return append(appendNumber(head, len(body)), body...) }
