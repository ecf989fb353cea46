package nofreelunch

import "iter"

// MeanError is ½(1 − 1/n)^m: the error of every learner, averaged over all 2^n
// worlds and all samples of size m. It is at least ¼ when n ≥ 2m.
func MeanError(n, m int) float64 { return missed(1, n, m) / 2 }

// CoinFlips returns the chance of each number of heads, from 0 to flips. It is
// the law of any learner's mistakes on that many unseen cards, over all worlds.
func CoinFlips(flips int) []float64 {
	law := make([]float64, flips+1)
	law[0] = 1
	for k := range flips {
		flip(law[:k+2])
	}
	return law
}

// flip adds one fair coin to a law whose last entry is still zero.
func flip(law []float64) {
	for k := len(law) - 1; k > 0; k-- {
		law[k] = (law[k] + law[k-1]) / 2
	}
	law[0] /= 2
}

// MistakeLaw returns the chance of each number of mistakes, from 0 to n, over
// a uniformly random world and a sample of size m. It is the same for every learner.
func MistakeLaw(n, m int) []float64 {
	seen := make([]float64, n+1) // the law of the number of distinct cards drawn
	seen[0] = 1
	for draw := range m {
		for k := min(draw+1, n); k > 0; k-- {
			seen[k] = (seen[k]*float64(k) + seen[k-1]*float64(n-k+1)) / float64(n)
		}
		seen[0] = 0
	}
	law, coins := make([]float64, n+1), make([]float64, n+2)
	coins[0] = 1
	for unseen := range law {
		for k := range unseen + 1 {
			law[k] += seen[n-unseen] * coins[k]
		}
		flip(coins[:unseen+2])
	}
	return law
}

// MistakeLawIn returns the chance of each number of mistakes, from 0 to n, that
// a learner makes in one world. It tries all of the [Samples].
func MistakeLawIn(learner Learner, world World, m int) []float64 {
	law := make([]float64, len(world)+1)
	for sample, chance := range Samples(len(world), m) {
		law[Mistakes(Predict(learner, world, sample), world)] += chance
	}
	return law
}

// Samples yields all C(n+m−1, m) multisets of m cards out of n, each sorted, with
// its chance under uniform draws. The slice is reused from one to the next.
func Samples(n, m int) iter.Seq2[[]int, float64] {
	return func(yield func([]int, float64) bool) {
		// extend adds cards in order. The chance of a multiset is its number of
		// orderings over n^m, built up a factor for each draw.
		var extend func(sample []int, last, repeats int, chance float64) bool
		extend = func(sample []int, last, repeats int, chance float64) bool {
			if len(sample) == m {
				return yield(sample, chance)
			}
			for card := last; card < n; card++ {
				if !extend(append(sample, card), card, repeats+1, chance*float64(len(sample)+1)/float64(n*(repeats+1))) {
					return false
				}
				repeats = 0
			}
			return true
		}
		extend(make([]int, 0, m), 0, 0, 1)
	}
}
