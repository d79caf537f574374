package lambdafn

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/aws/aws-lambda-go/events"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPathIsNotDecodedASecondTime(t *testing.T) {
	echo := Adapt(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.URL.Path, " ", r.URL.RawQuery) }))
	for _, path := range []string{"/100%", "/%41", "/a#b", "/a?b", "/a b–c"} {
		answer, err := echo(t.Context(), events.APIGatewayV2HTTPRequest{RawPath: path, RawQueryString: "count=2"})
		require.NoError(t, err)
		assert.Equal(t, path+" count=2", answer.Body)
	}
}
