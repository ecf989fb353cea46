package isometry

import (
	"cmp"
	"math"
	"slices"
)

// Basis pursuit recovers every s-sparse signal if δ_2s is below either threshold.
// Candès' also gives [ErrorBound]. Cai and Zhang's cannot be raised.
const (
	CandesThreshold = math.Sqrt2 - 1
	SharpThreshold  = 1 / math.Sqrt2
)

// Rho is ρ = √2·δ/(1−δ), or +Inf if δ ≥ 1. It is below 1 when δ is below
// [CandesThreshold].
func Rho(delta float64) float64 {
	if delta >= 1 {
		return math.Inf(1)
	}
	return math.Sqrt2 * delta / (1 - delta)
}

// ErrorBound is Candès' bound, 2(1+ρ)/(1−ρ)·σ/√s, on ‖x̂ − x‖ for any x̂ of least
// ℓ1 norm with Ax̂ = Ax. Here delta is δ_2s, and sigma is the [TailMass] of x. It
// is +Inf unless ρ < 1.
func ErrorBound(delta, sigma float64, s int) float64 {
	return 2*HeadBound(delta, sigma, s) + 2*sigma/math.Sqrt(float64(s))
}

// HeadBound is 2ρ/(1−ρ)·σ/√s, which bounds that error on its first two [Blocks].
// It is +Inf unless ρ < 1.
func HeadBound(delta, sigma float64, s int) float64 {
	rho := Rho(delta)
	if rho >= 1 {
		return math.Inf(1)
	}
	return 2 * rho / (1 - rho) * sigma / math.Sqrt(float64(s))
}

// Ranked lists the indices of x from its largest entry in size to its smallest.
// Ties keep their order.
func Ranked(x []float64) []int {
	order := make([]int, len(x))
	for j := range order {
		order[j] = j
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(cmp.Compare(math.Abs(x[j]), math.Abs(x[i])), i-j) })
	return order
}

// TailMass is σ, the ℓ1 norm of x without its s largest entries, for s ≤ len(x).
func TailMass(x []float64, s int) (sigma float64) {
	sizes := make([]float64, len(x))
	for j, entry := range x {
		sizes[j] = -math.Abs(entry)
	}
	slices.Sort(sizes)
	for _, size := range sizes[s:] {
		sigma -= size
	}
	return sigma
}

// Blocks cuts the indices as Candès' proof does, for 1 ≤ s ≤ len(x). Block 0
// holds the s largest entries of x. The others follow, s at a time, from the
// largest entry of the error h to the smallest. The last block may be short.
func Blocks(x, h []float64, s int) [][]int {
	if len(x) != len(h) {
		panic("isometry: x and h differ in length")
	}
	head := Ranked(x)[:s]
	rest := slices.DeleteFunc(Ranked(h), func(j int) bool { return slices.Contains(head, j) })
	blocks := [][]int{head}
	for from := 0; from < len(rest); from += s {
		blocks = append(blocks, rest[from:min(from+s, len(rest))])
	}
	return blocks
}
