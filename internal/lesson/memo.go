package lesson

import "sync"

// A Memo keeps the last result of a pure function, so that a drag need not repeat
// work that its slider has no part in. Runs share the result, and must not change it.
type Memo[K comparable, V any] struct {
	mutex sync.Mutex
	known bool
	key   K
	value V
}

// Get returns what compute would. The key holds all that it depends on.
func (m *Memo[K, V]) Get(key K, compute func() V) V {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if !m.known || key != m.key {
		m.value = compute()
		m.key, m.known = key, true
	}
	return m.value
}
