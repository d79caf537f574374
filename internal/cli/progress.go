package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"

	"fairdeal/internal/precompute"
)

// A progress shows a bar on a terminal, and elsewhere a line now and then.
type progress struct {
	w     *World
	goal  int
	unit  string
	first int // what was done before this run
	bar   *progressbar.ProgressBar
	shown time.Time
}

const (
	progressBarEvery  = 100 * time.Millisecond
	progressLineEvery = 30 * time.Second
)

func (p *progress) begun() bool { return !p.shown.IsZero() }

// update says how much is done, with one more count and what that is of.
func (p *progress) update(done, count int, of string) {
	if !p.begun() {
		p.begin(done)
	}
	since := time.Since(p.shown)
	if since < progressBarEvery || p.bar == nil && since < progressLineEvery {
		return
	}
	text := fmt.Sprintf("%d of %d %s, %d %s", done, p.goal, p.unit, count, of)
	if p.shown = time.Now(); p.bar == nil {
		fmt.Fprintln(p.w.Err, text)
		return
	}
	p.bar.Describe(text)
	_ = p.bar.Set(done - p.first) // a bar that cannot be drawn should not stop the run
}

func (p *progress) begin(done int) {
	// The bar shows only this run's part, so that its rate is true.
	if p.shown, p.first = time.Now(), done; isTerminal(p.w.Err) && done < p.goal {
		p.bar = progressbar.NewOptions(p.goal-done, progressbar.OptionSetWriter(p.w.Err),
			progressbar.OptionShowIts(), progressbar.OptionSetItsString(p.unit), progressbar.OptionClearOnFinish())
	}
}

func (p *progress) close() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// A runProgress follows a run that keeps a journal.
type runProgress struct {
	progress
	work  string // what its candidates count as
	saved precompute.Summary
}

func (p *runProgress) follow(s precompute.Summary) {
	if !p.begun() && s.Candidates > 0 {
		fmt.Fprintf(p.w.Err, "Resuming after %d deals, with %d seeds.\n", s.Candidates, s.Kept)
	}
	p.saved = s
	if s.Plan == nil {
		p.update(s.Kept, s.Candidates, p.work)
		return
	}
	p.goal, p.unit = s.Needed, "dailies"
	p.update(s.Found, s.Candidates, p.work)
}

// stopped adds to the run's error that its work is not lost.
func (p *runProgress) stopped(err error) error {
	if errors.Is(err, context.Canceled) {
		err = errInterrupted
	}
	if p.saved.Candidates == 0 {
		return err
	}
	return fmt.Errorf("%w, with %d seeds saved: run the same command again to resume", err, p.saved.Kept)
}
