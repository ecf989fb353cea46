package trim

import (
	"errors"
	"slices"
)

// joinSegments rewrites a program's initial memory as one data segment, after
// an edit. Go's linker cuts it at every run of zeros, into a hundred thousand
// pieces whose addresses compress far worse than the zeros would.
func joinSegments(section []byte, edit func(memory []byte)) ([]byte, error) {
	var memory []byte
	for range number(&section) {
		if !slices.Equal(take(&section, 2), []byte{0, opConst}) {
			return nil, errors.New("this Go toolchain writes a kind of data segment that the build does not know")
		}
		address := number(&section)
		take(&section, 1)
		piece := take(&section, number(&section))
		memory = append(memory, make([]byte, max(0, address+len(piece)-len(memory)))...)
		copy(memory[address:], piece)
	}
	edit(memory)
	return sized([]byte{1, 0, opConst, 0, opEnd}, memory), nil
}
