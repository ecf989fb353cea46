package web

import (
	"os"
	"path/filepath"

	"github.com/live-lemmas/livelemmas/web/trim"
)

// compile builds the browser program, to the same bytes on every machine.
func (b *builder) compile() ([]byte, error) {
	folder, err := os.MkdirTemp("", "livelemmas")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	out := filepath.Join(folder, "course.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", out}
	if b.Named {
		args = append(args, "-ldflags=-w")
	}
	for _, packages := range cold {
		args = append(args, "-gcflags="+packages+"=-l")
	}
	if _, err := b.run("", nil, "go", append(args, b.Program)...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	return trim.Program(wasm)
}

// cold packages leave their inner loops to others, so inlining in them mostly costs bytes.
var cold = []string{
	"./internal/app", "./internal/export", "./internal/games", "./internal/office", "./internal/playlist", "./internal/ui",
	"./lessons/...", "./wasm/...", "github.com/boombuler/...", "gonum.org/v1/gonum/lapack/...",
	"encoding/...", "fmt", "net/...", "os", "reflect", "time",
}
