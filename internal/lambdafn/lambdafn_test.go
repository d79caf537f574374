package lambdafn

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/aws/aws-lambda-go/events"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api/apitest"
	"fairdeal/internal/classic"
	"fairdeal/internal/date"
)

func TestTheScheduleLogsWhatTheSealAlarmsLookFor(t *testing.T) {
	alarms, err := os.ReadFile("../../infra/alarms.yaml")
	require.NoError(t, err)
	schedule, err := os.ReadFile("../../infra/events/schedule.json")
	require.NoError(t, err)
	var event events.APIGatewayV2HTTPRequest
	require.NoError(t, json.Unmarshal(schedule, &event))

	sealed := apitest.Corpus{Variant: classic.Yukon, Number: 1, Count: 40, Cutover: date.FirstDaily, Secret: "secret"}
	for day, want := range map[date.Date]string{0: "", 39: "ending", 40: "ended"} {
		s := apitest.New(t, nil, sealed.Source(t))
		s.Now = (date.FirstDaily + day).Start()
		_, err := handle(s.Env, nil)(t.Context(), event)
		require.NoError(t, err)
		if want == "" {
			assert.Empty(t, s.Log.String())
			continue
		}
		var line map[string]any
		require.NoError(t, json.Unmarshal(s.Log.Bytes(), &line))
		assert.Equal(t, want, line["seal"])
		assert.Contains(t, string(alarms), `FilterPattern: '{ $.seal = "`+want+`" }'`)
	}
}
