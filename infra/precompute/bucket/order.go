package bucket

import (
	"encoding/json"
	"fmt"
	"io"

	"fairdeal/internal/library"
	"fairdeal/internal/precompute"
	"fairdeal/solitaire"
)

// An order has the second format only if it has a plan, which an older worker would ignore.
const (
	CountFormat = 1
	PlanFormat  = 2
)

// MaxShards is the most that an inline Map state runs at once.
const MaxShards = 40

// An Order is all that decides a run.
type Order struct {
	Format      int           `json:"format"`
	ID          string        `json:"id"`
	Game        string        `json:"game"`
	Variant     string        `json:"variant"`
	GameFile    string        `json:"game_file,omitempty"`
	Label       string        `json:"label"`
	StateBudget int           `json:"state_budget"`
	Count       int           `json:"count"`
	Shards      int           `json:"shards"`
	Rated       bool          `json:"rated"`
	Plan        *library.Plan `json:"plan,omitempty"`
}

// ReadOrder reads and checks an order's JSON.
func ReadOrder(from io.Reader) (order Order, err error) {
	if err := json.NewDecoder(from).Decode(&order); err != nil {
		return Order{}, fmt.Errorf("it is no run's order: %w", err)
	} else if order.Format != CountFormat && order.Format != PlanFormat {
		return Order{}, fmt.Errorf("it has format %d, and this release reads up to %d: use one release for the command and the stack", order.Format, PlanFormat)
	}
	_, err = order.Job()
	return order, err
}

// LeastSeeds is the fewest that the library can have.
func (o Order) LeastSeeds() int {
	if o.Plan != nil {
		return o.Plan.Dailies()
	}
	return o.Count
}

// Find returns the variant.
func (o Order) Find() (*solitaire.Variant, error) {
	return library.Recipe{Game: o.Game, Variant: o.Variant, GameFile: o.GameFile}.Find()
}

// Job returns the local run that makes the same library, or says what is wrong with the order.
func (o Order) Job() (precompute.Job, error) {
	v, err := o.Find()
	if err != nil {
		return precompute.Job{}, err
	}
	job := precompute.Job{Variant: v, Label: o.Label, StateBudget: o.StateBudget, Count: o.Count, Plan: o.Plan, Rated: o.Rated, Timeout: precompute.MaxTimeout}
	if err = job.Check(); err == nil && (o.Shards < 1 || o.Shards > min(MaxShards, o.LeastSeeds())) {
		err = fmt.Errorf("a run cannot have %d shards: give from 1 to %d", o.Shards, MaxShards)
	}
	return job, err
}
