package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/s3"

	"fairdeal/infra/precompute/bucket"
	"fairdeal/internal/library"
	"fairdeal/internal/precompute"
)

const (
	// saveEvery bounds the work that a shard loses if it is killed.
	saveEvery = time.Minute
	// reserve is the time before Lambda's limit in which a shard begins no deal. It allows for a slow one and an upload.
	reserve = 90 * time.Second
)

// An event is a state's input. The machine's history keeps it, so it never holds the label.
type event struct {
	Step  string `json:"step"`
	Run   string `json:"run"`
	Shard int    `json:"shard"`
	Until int    `json:"until"` // the candidate before which the shard stops
}

// A round is the shards that have work to do. With none, the run is ready to merge.
type round struct {
	Run    string  `json:"run"`
	Done   bool    `json:"done"`
	Shards []event `json:"shards"`
}

type worker struct {
	client  *s3.Client
	bucket  string
	scratch string
}

func (w worker) handle(ctx context.Context, e event) (answer any, err error) {
	run := bucket.Run{Client: w.client, Bucket: w.bucket, ID: e.Run}
	order, err := run.Order(ctx)
	if err != nil {
		return nil, err
	}
	// Lambda keeps the disk for the next event, even after a kill.
	if err := os.RemoveAll(w.scratch); err != nil {
		return nil, err
	}
	switch e.Step {
	case "plan":
		answer, err = w.plan(ctx, run, order)
	case "shard":
		err = w.shard(ctx, run, order, e)
	case "merge":
		err = w.merge(ctx, run, order)
	default:
		err = fmt.Errorf("%.20q is no step: use plan, shard or merge", e.Step)
	}
	if err != nil { // it goes to the log and the history
		return nil, errors.New(strings.NewReplacer(strconv.Quote(order.Label), "[hidden]", order.Label, "[hidden]").Replace(err.Error()))
	}
	return answer, nil
}

// plan gives out the candidates that the library is sure to need: one for each of its seeds, and one for each that
// has been passed over. So no deal is solved in vain, and when all those are tried the library is full.
func (w worker) plan(ctx context.Context, run bucket.Run, order bucket.Order) (round, error) {
	shards, total, err := run.Progress(ctx, order.Shards)
	next, until := round{Run: run.ID}, order.LeastSeeds()+total.Tried-total.Kept
	if err == nil && order.Plan != nil && total.Kept >= order.LeastSeeds() && !slices.Contains(shards, bucket.Counts{}) {
		until, err = w.plannedBound(ctx, run, order)
	}
	for i, shard := range shards {
		if i+shard.Tried*order.Shards < until {
			next.Shards = append(next.Shards, event{"shard", run.ID, i, until})
		}
	}
	next.Done = next.Shards == nil
	return next, err
}

// plannedBound returns the candidate up to which a run with a plan should go on, or 0 if it has enough. It may wait long
// for a rare level, so each round adds a quarter, where sure steps would outgrow the machine's history.
func (w worker) plannedBound(ctx context.Context, run bucket.Run, order bucket.Order) (int, error) {
	journals, err := w.downloadShards(ctx, run, order)
	if err != nil {
		return 0, err
	}
	s, err := precompute.PlanProgress(journals)
	if err != nil || s.Found == s.Needed || s.Kept == library.MaxCount {
		return 0, err
	}
	return s.Candidates + max(s.Needed-s.Found, s.Candidates/4, order.Shards), nil
}

func (w worker) downloadShards(ctx context.Context, run bucket.Run, order bucket.Order) (journals []string, err error) {
	for i := range order.Shards {
		journals = append(journals, filepath.Join(w.scratch, bucket.ShardKey(i)))
		if err := run.Download(ctx, bucket.ShardKey(i), journals[i]); err != nil {
			return nil, err
		}
	}
	return journals, nil
}

// shard goes on from its journal, to its bound or until time is short. It always tries a deal, so the rounds end.
func (w worker) shard(ctx context.Context, run bucket.Run, order bucket.Order, e event) error {
	job, err := order.Job()
	if err != nil {
		return err
	}
	job.Dir, job.Shard, job.Until = w.scratch, precompute.Shard{Index: e.Shard, Count: order.Shards}, e.Until
	if err := run.Download(ctx, bucket.ShardKey(e.Shard), job.JournalPath()); err != nil && !errors.Is(err, bucket.ErrAbsent) {
		return err
	}
	save := func(s precompute.Summary) error {
		return run.SaveShard(ctx, e.Shard, job.JournalPath(), bucket.Counts{Tried: s.Candidates, Kept: s.Kept})
	}
	solving, stop := context.WithCancel(ctx)
	defer stop()
	deadline, _ := ctx.Deadline()
	saved, begun := time.Now(), false
	job.Progress = func(s precompute.Summary) {
		if begun && time.Until(deadline) < reserve {
			stop()
		} else if begun = true; time.Since(saved) > saveEvery {
			_, saved = save(s), time.Now() // the last one reports a fault that lasts
		}
	}
	summary, err := precompute.Run(solving, job)
	if err != nil && !errors.Is(err, context.Canceled) {
		return fmt.Errorf("shard %d, from s3://%s/%s/%s: %w", e.Shard, run.Bucket, run.ID, bucket.ShardKey(e.Shard), err)
	}
	return save(summary)
}

// merge joins the shards, verifies the library, and uploads it.
func (w worker) merge(ctx context.Context, run bucket.Run, order bucket.Order) error {
	journals, err := w.downloadShards(ctx, run, order)
	if err != nil {
		return err
	}
	if summary, err := precompute.Merge(journals, nil, w.scratch, order.Count); err != nil {
		return err
	} else if summary.Rated != order.Rated {
		return errors.New("the shards' ratings are of another version than this worker's: deploy the release that began the run")
	}
	catalog, err := library.Open(library.Dir(w.scratch))
	if err != nil {
		return err
	}
	lib := catalog.All()[0]
	if _, err := lib.Verify(); err != nil {
		return err
	}
	for _, file := range append(lib.Files(), library.ManifestFile) {
		if err := run.Upload(ctx, bucket.LibraryKey(file), filepath.Join(w.scratch, file)); err != nil {
			return err
		}
	}
	return nil
}
