package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/internal/api"
	"fairdeal/internal/service"
)

func TestServeStartsItsClockWhereItIsToldAndStopsCleanly(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	logs, stderr := io.Pipe()
	status := make(chan int)
	go func() {
		status <- Run(ctx, strings.Fields("serve --addr 127.0.0.1:0 --now 2027-01-01T13:00:00+14:00"), World{nil, io.Discard, stderr, now})
	}()
	banner, err := bufio.NewReader(logs).ReadString('\n')
	require.NoError(t, errors.Join(err, logs.Close()))
	response, err := http.Get(strings.Fields(banner)[3] + "/v1/daily")
	require.NoError(t, err)
	body, err := io.ReadAll(response.Body)
	require.NoError(t, errors.Join(err, response.Body.Close()))
	assert.Equal(t, "2026-12-31", objects(t, string(body))[0]["date"])
	stop()
	assert.Zero(t, <-status)
}

// A pipeListener accepts connections in memory, where a test's clock can run ahead.
type pipeListener chan net.Conn

func (l pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

func (l pipeListener) Close() error {
	close(l)
	return nil
}

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, open := <-l; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func TestServeStopsInPlainWordsThoughAClientStalls(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, conn := net.Pipe()
		listener := make(pipeListener, 1)
		listener <- conn
		go fmt.Fprint(client, "POST /v1/dice/a/check HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
		ctx, stop := context.WithTimeout(t.Context(), time.Second)
		defer stop()
		var log strings.Builder
		env := &api.Env{Now: now, Log: slog.New(slog.NewJSONHandler(&log, nil))}
		assert.NoError(t, serve(ctx, listener, api.NewHandler(env, service.All()), env.Log))
		time.Sleep(time.Minute) // for the handler to end
		assert.Contains(t, log.String(), "closing connections whose requests did not finish")
	})
}
