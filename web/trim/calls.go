package trim

import (
	"errors"
	"fmt"
	"slices"
)

// A program is a module from Go's linker, read far enough to know what calls what.
type program struct {
	module
	routines []*routine
	// globals holds the type of each.
	globals [][]byte
}

// A routine is a function that the program defines.
type routine struct {
	name            string
	signature, slot int
	body            []byte
	calls           []call
	// part is the package that takes it along, or "" if it stays in the core.
	part string
}

// A call takes up body[from:until]. It leads to nil if it leaves the program.
type call struct {
	from, until int
	to          *routine
}

func readProgram(wasm []byte) (*program, error) {
	p := &program{module: readModule(wasm)}
	named := slices.IndexFunc(p.module, section.namesFunctions)
	if named < 0 {
		return nil, errors.New("the program's functions have no names to sort them by")
	}
	imports, types, code, globals := *p.body(importSection), *p.body(functionSection), *p.body(codeSection), *p.body(globalSection)
	// Go imports only functions, and they come first in the numbering.
	byIndex := make([]*routine, number(&imports))
	number(&types)
	for range number(&code) {
		p.routines = append(p.routines, &routine{signature: number(&types), body: takeSized(&code)})
	}
	byIndex = append(byIndex, p.routines...)

	for range number(&globals) {
		p.globals = append(p.globals, take(&globals, 2))
		instruction(&globals)
		take(&globals, 1)
	}

	names := p.module[named].body[len(functionNames):]
	names = takeSized(&names)
	for range number(&names) {
		byIndex[number(&names)].name = string(takeSized(&names))
	}

	elements := *p.body(elementSection)
	if !slices.Equal(take(&elements, 3), []byte{1, 0, opConst}) {
		return nil, errors.New("this Go toolchain fills its table in a way that the build does not know")
	}
	first := number(&elements)
	take(&elements, 1)
	for i := range number(&elements) {
		byIndex[number(&elements)].slot = first + i
	}

	for _, r := range p.routines {
		if err := r.findCalls(byIndex); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (r *routine) findCalls(byIndex []*routine) error {
	rest := r.body
	for skipLocals(&rest); len(rest) > 0; {
		from := len(r.body) - len(rest)
		switch op := instruction(&rest); {
		case op == nil:
			return fmt.Errorf("%s has an instruction, %#x, that the build does not know", r.name, rest[0])
		case op[0] == opCall:
			r.calls = append(r.calls, call{from, from + len(op), byIndex[operand(op)]})
		case op[0] == opBrTable:
			for range operand(op) + 1 {
				number(&rest)
			}
		}
	}
	return nil
}

// renumbered returns the body for a module in which its callees have other indices.
func (r *routine) renumbered(index map[*routine]int) (body []byte) {
	copied := 0
	for _, c := range r.calls {
		body = appendNumber(append(append(body, r.body[copied:c.from]...), opCall), index[c.to])
		copied = c.until
	}
	return append(body, r.body[copied:]...)
}
