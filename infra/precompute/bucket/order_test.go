package bucket

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzReadOrder(f *testing.F) {
	f.Add([]byte(`{"format":1,"id":"A","game":"yukon","variant":"default","label":"a","count":3,"shards":2,"rated":true}`))
	f.Add([]byte(`{"format":2,"game":"pyramid","variant":"default","shards":2,"rated":true,"plan":{"days":2,"house_rules":{"max_passes":2}}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		order, err := ReadOrder(bytes.NewReader(text))
		if err != nil {
			return
		}
		require.True(t, order.Shards >= 1 && order.Shards <= MaxShards)
		text, err = json.Marshal(order)
		require.NoError(t, err)
		again, err := ReadOrder(bytes.NewReader(text))
		require.NoError(t, err)
		require.Equal(t, order, again)
	})
}
