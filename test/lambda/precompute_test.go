//go:build integration && linux

package lambda

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/infra/precompute/bucket"
	"fairdeal/internal/classic"
	"fairdeal/internal/library"
	"fairdeal/internal/library/librarytest"
	"fairdeal/internal/precompute"
)

// A third of Pyramid's deals are lost, so a run takes several rounds, and many of the rest get a strict proof.
const pyramidFlags = "--game pyramid --count 12 --shards 3"

// assertAsLocal holds a run's directory to what precompute writes on one machine, and its label to being in nothing
// that was said or logged.
func (c *cloud) assertAsLocal(t *testing.T, dir string, said ...string) {
	catalog, err := library.Open(library.Dir(dir))
	require.NoError(t, err)
	lib, local := catalog.All()[0], t.TempDir()
	require.True(t, lib.Rated() && precompute.IsRandomLabel(lib.Label))
	job := precompute.Job{Variant: classic.Pyramid, Dir: local, Plan: lib.Plan, Label: lib.Label, Rated: true, Timeout: precompute.MaxTimeout}
	if job.Plan == nil {
		job.Count = 12
	}
	_, err = precompute.Run(t.Context(), job)
	require.NoError(t, err)
	assert.Equal(t, librarytest.Files(t, local), librarytest.Files(t, dir))

	secret := lib.Label[strings.LastIndex(lib.Label, "/")+1:]
	for _, text := range append(said, c.workerLogs(t)) {
		assert.NotContains(t, text, secret)
	}
}

func TestStepFunctionsMakeTheLibraryOfALocalRun(t *testing.T) {
	c := newCloud(t)
	// A limit within the worker's reserve lets a shard try one deal, however fast the machine is.
	hurried, cutOff := c.newWorker(t, "AWS_LAMBDA_FUNCTION_TIMEOUT=85"), c.newWorker(t, "AWS_ENDPOINT_URL=http://127.0.0.1:9", "AWS_MAX_ATTEMPTS=1")

	t.Run("when one shard fails once and another runs out of time", func(t *testing.T) {
		dir := t.TempDir()
		var mutex sync.Mutex
		var afterARound []bucket.Counts
		bounds := map[int][]int{}
		c.route(func(e workerEvent) *function {
			mutex.Lock()
			defer mutex.Unlock()
			if e.Step == "shard" {
				bounds[e.Shard] = append(bounds[e.Shard], e.Until)
			} else if len(bounds) > 0 && afterARound == nil {
				afterARound, _, _ = bucket.Run{Client: c.s3, Bucket: runsBucket, ID: e.Run}.Progress(t.Context(), 3)
			}
			if e.Step == "shard" && len(bounds[e.Shard]) == 1 {
				return map[int]*function{1: cutOff, 2: hurried}[e.Shard]
			}
			return nil
		})
		said, err := c.command(t, pyramidFlags, dir).CombinedOutput()
		require.NoError(t, err, "%s", said)
		assert.Contains(t, string(said), "12 of 12 seeds")
		assert.Equal(t, []int{12, 12}, bounds[1][:2], "a retry")
		history := c.takeHistory(t)
		assert.Contains(t, history, "connection refused")
		require.Len(t, afterARound, 3)
		assert.Equal(t, []int{4, 4, 1}, []int{afterARound[0].Tried, afterARound[1].Tried, afterARound[2].Tried})
		c.assertAsLocal(t, dir, string(said), history)

		said, err = c.command(t, pyramidFlags, dir).CombinedOutput()
		require.Error(t, err)
		assert.Contains(t, string(said), "never overwritten")
	})

	t.Run("when it is asked for days", func(t *testing.T) {
		const plan = "--days 3 --ramp easy,easy,medium,medium,hard,expert,master --max-passes=2"
		dir := t.TempDir()
		c.route(func(workerEvent) *function { return nil })
		said, err := c.command(t, "--game pyramid --shards 3 "+plan, dir).CombinedOutput()
		require.NoError(t, err, "%s", said)
		catalog, err := library.Open(library.Dir(dir))
		require.NoError(t, err)
		assert.Equal(t, plan, catalog.All()[0].Plan.String())
		c.assertAsLocal(t, dir, string(said), c.takeHistory(t))
	})

	t.Run("when the command is interrupted and run again", func(t *testing.T) {
		dir, release := t.TempDir(), make(chan struct{})
		c.route(func(workerEvent) *function {
			<-release
			return nil
		})
		first := c.command(t, pyramidFlags, dir)
		started, firstRest := startAndRead(t, first)
		require.NoError(t, first.Process.Signal(os.Interrupt))
		assert.Contains(t, firstRest(), "the run goes on")

		said, err := c.command(t, "--game pyramid --count 13", dir).CombinedOutput()
		require.Error(t, err)
		assert.Contains(t, string(said), "is from a run with --count 12 --shards 3")

		pickedUp, rest := startAndRead(t, c.command(t, pyramidFlags, dir))
		assert.Equal(t, strings.Replace(started, "Started", "Picked up", 1), pickedUp)
		close(release)
		c.assertAsLocal(t, dir, rest(), string(said), c.takeHistory(t))
	})

	t.Run("after a shard that always fails has ended the run with its cause", func(t *testing.T) {
		dir := t.TempDir()
		// Shard 1 finds a journal that is shard 0's. The refusal of that speaks of the label.
		var failures atomic.Int32
		var key atomic.Pointer[string]
		c.route(func(e workerEvent) *function {
			if e.Step == "shard" && e.Shard == 1 {
				failures.Add(1)
				key.Store(new(e.Run + "/shards/1"))
				assert.Eventually(t, func() bool {
					_, err := c.s3.CopyObject(t.Context(), &s3.CopyObjectInput{
						Bucket: new(runsBucket), Key: key.Load(), CopySource: new(runsBucket + "/" + e.Run + "/shards/0"),
					})
					return err == nil
				}, 10*time.Minute, 100*time.Millisecond)
			}
			return nil
		})
		said, err := c.command(t, pyramidFlags, dir).CombinedOutput()
		require.Error(t, err)
		assert.Regexp(t, regexp.QuoteMeta("ended as FAILED: shard 1")+`.* is from pyramid-default, shard 0/3, with a random label`, string(said))
		assert.EqualValues(t, 4, failures.Load())

		c.route(func(workerEvent) *function { return nil })
		_, err = c.s3.DeleteObject(t.Context(), &s3.DeleteObjectInput{Bucket: new(runsBucket), Key: key.Load()})
		require.NoError(t, err)
		history := c.takeHistory(t)
		again, err := c.command(t, pyramidFlags, dir).CombinedOutput()
		require.NoError(t, err, "%s", again)
		assert.Regexp(t, `^Started \S+\n[1-9]\d* of 12 seeds`, string(again), "it goes on from the journals")
		c.assertAsLocal(t, dir, string(said), string(again), history, c.takeHistory(t))
	})
}

// startAndRead returns the first line that a command says, and a function that waits for the rest.
func startAndRead(t *testing.T, cmd *exec.Cmd) (first string, rest func() string) {
	stderr, err := cmd.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	said := bufio.NewReader(stderr)
	first, err = said.ReadString('\n')
	require.NoError(t, err)
	return first, func() string {
		text, _ := io.ReadAll(said)
		_ = cmd.Wait() // what it says and writes tells how it ended
		return string(text)
	}
}
