package lesson

import "testing"

func TestAMemoComputesOnlyWhenItsKeyChanges(t *testing.T) {
	var memo Memo[int, int]
	calls := 0
	for _, key := range []int{0, 0, 3, 3, 0} {
		if got := memo.Get(key, func() int { calls++; return key + 1 }); got != key+1 {
			t.Errorf("key %d gave %d", key, got)
		}
	}
	if calls != 3 {
		t.Errorf("computed %d times", calls)
	}
}
