package main

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"

	"fairdeal/infra/precompute/bucket"
	"fairdeal/internal/precompute"
	"fairdeal/solver"
)

// prepareOrder completes what the flags ask for: from the file that an earlier command left in the directory, or else as
// a new run. It returns that file's path too.
func prepareOrder(order bucket.Order, dir string) (bucket.Order, string, error) {
	v, err := order.Find()
	if err != nil {
		return order, "", err
	}
	if wanted := order.Plan; wanted != nil {
		if order.Plan, err = precompute.NewPlan(v, wanted.Days, wanted.Ramp, wanted.HouseRules); err != nil {
			return order, "", err
		}
	}
	path := filepath.Join(dir, v.String()+".run.json")
	past, err := loadOrder(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	if isNew {
		past = bucket.Order{ID: rand.Text(), Label: precompute.RandomLabel(), StateBudget: solver.StateBudget(v.Rules())}
		err = precompute.CheckVacant(dir, v)
	}
	if err != nil {
		return order, path, err
	}
	order.Format, order.ID, order.Game, order.Variant = bucket.CountFormat, past.ID, v.Game(), v.Name()
	if order.Plan != nil {
		order.Format = bucket.PlanFormat
	}
	order.Label, order.StateBudget = cmp.Or(order.Label, past.Label), past.StateBudget
	order.Shards = min(order.Shards, order.LeastSeeds()) // each needs a deal to try
	if _, err = order.Job(); err == nil && !isNew && !reflect.DeepEqual(order, past) {
		size := fmt.Sprint("--count ", past.Count)
		if past.Plan != nil {
			size = past.Plan.String()
		}
		err = fmt.Errorf("%s is from a run with %s --shards %d --ratings=%t and a label of its own: "+
			"give those and no --label, or remove it to start again", path, size, past.Shards, past.Rated)
	}
	return order, path, err
}

func loadOrder(path string) (bucket.Order, error) {
	file, err := os.Open(path)
	if err != nil {
		return bucket.Order{}, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	order, err := bucket.ReadOrder(file)
	if err != nil {
		err = fmt.Errorf("%s: %w; restore it, or remove it to start again", path, err)
	}
	return order, err
}

// saveOrder keeps the file from other users, since it holds the label. A kill leaves any earlier one whole.
func saveOrder(order bucket.Order, path string) error {
	text, err := json.Marshal(order)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err == nil {
		err = os.WriteFile(path+".partial", append(text, '\n'), 0o600)
	}
	if err != nil {
		return err
	}
	return os.Rename(path+".partial", path)
}
