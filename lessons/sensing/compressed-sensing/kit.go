package compressedsensing

import (
	"math"
	"math/rand/v2"
	"sync"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/live-lemmas/livelemmas/internal/lesson"
	"github.com/live-lemmas/livelemmas/solvers/sensing"
)

// cosines is the basis Ψ, which is its own transpose.
var cosines = sync.OnceValue(func() *mat.Dense { return sensing.EvenSamples(length, length) })

var ensembles = map[string]sensing.Ensemble{"gaussian": sensing.Gaussian, "signs": sensing.Signs}

// A kit measures a signal: masks act on the wave, and a on its spikes. Even
// samples need no masks.
type kit struct{ masks, a *mat.Dense }

func drawKit(random *rand.Rand, kind string, m int) kit {
	draw, ok := ensembles[kind]
	if !ok {
		return kit{a: sensing.EvenSamples(m, length)}
	}
	masks := draw(random, m, length)
	return kit{masks, sensing.InBasis(masks, cosines())}
}

type kitName struct {
	seed int64
	kind string
}

var wholeKit lesson.Memo[kitName, kit]

// ownKit is that of the trial on show. Fewer masks are the first of the whole
// set, rescaled, so a drag need not draw them again.
func ownKit(v lesson.Values) kit {
	kind, m := v.Choice(masks), v.Int(measurements)
	if ensembles[kind] == nil {
		return drawKit(nil, kind, m)
	}
	whole := wholeKit.Get(kitName{v.Seed, kind}, func() kit {
		random := v.Rand(ownStream)
		sensing.Sparse(random, length, 0) // the signal's numbers come first in the stream
		return drawKit(random, kind, length)
	})
	first := func(all *mat.Dense) *mat.Dense {
		entries := make([]float64, m*length)
		return mat.NewDense(m, length, floats.ScaleTo(entries, math.Sqrt(length/float64(m)), all.RawMatrix().Data[:len(entries)]))
	}
	return kit{first(whole.masks), first(whole.a)}
}
