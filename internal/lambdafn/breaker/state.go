package breaker

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
)

// State is what the breaker remembers between runs, and what `make deploy` reads.
type State struct {
	Month    string  `json:"month"`
	SpentUSD float64 `json:"spent_usd"`
	// Stopped is true only of the breaker's own stop. It leaves alone a service that its owner stopped by hand.
	Stopped bool `json:"stopped"`
	// OwesNotice is true while the owner has yet to be told of that stop.
	OwesNotice  bool    `json:"owes_notice"`
	WarnedOfCap float64 `json:"warned_of_cap"`
}

// in returns the state for the month of a time. Only a stop outlasts its month, so that it is undone.
func (s State) in(now time.Time) State {
	if month := now.UTC().Format("2006-01"); s.Month != month {
		return State{Month: month, Stopped: s.Stopped}
	}
	return s
}

// StateKey names the state in the stack's bucket. The CDN may not read it.
const StateKey = "breaker.json"

// A Store keeps the state.
type Store struct {
	Client *s3.Client
	Bucket string
}

// Load returns the zero state until the breaker's first run.
func (s Store) Load(ctx context.Context) (state State, err error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	object, err := s.Client.GetObject(ctx, &s3.GetObjectInput{Bucket: &s.Bucket, Key: new(StateKey)})
	if _, absent := errors.AsType[*types.NoSuchKey](err); absent {
		return State{}, nil
	} else if err == nil {
		err = errors.Join(json.NewDecoder(object.Body).Decode(&state), object.Body.Close())
	}
	if err != nil {
		return State{}, fmt.Errorf("s3://%s/%s: %w", s.Bucket, StateKey, err)
	}
	return state, nil
}

func (s Store) save(ctx context.Context, state State) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	text, err := json.Marshal(state)
	if err == nil {
		_, err = s.Client.PutObject(ctx, &s3.PutObjectInput{Bucket: &s.Bucket, Key: new(StateKey), Body: bytes.NewReader(text)})
	}
	return err
}
