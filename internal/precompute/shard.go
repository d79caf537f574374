package precompute

import (
	"fmt"
	"strconv"
	"strings"
)

// A Shard is every Count-th candidate, from Index on.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// whole is the shard that holds every candidate.
var whole = Shard{0, 1}

// MaxShards is the most machines that can share a run. A merge holds every shard open at once.
const MaxShards = 200

// ParseShard reads I/N.
func ParseShard(text string) (Shard, error) {
	index, count, _ := strings.Cut(text, "/")
	i, indexErr := strconv.Atoi(strings.TrimSpace(index))
	n, countErr := strconv.Atoi(strings.TrimSpace(count))
	if indexErr != nil || countErr != nil {
		return Shard{}, fmt.Errorf("%.20q is not a shard: write I/N, as in 0/3", text)
	}
	return Shard{i, n}, Shard{i, n}.check()
}

func (s Shard) check() error {
	if s.Index < 0 || s.Index >= s.Count || s.Count > MaxShards {
		return fmt.Errorf("there is no shard %s: in I/N, N is from 1 to %d, and I from 0 to N-1", s, MaxShards)
	}
	return nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }
