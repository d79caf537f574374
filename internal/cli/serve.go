package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"fairdeal/internal/api"
	"fairdeal/internal/service"
)

func serveCommand(w *World) *cobra.Command {
	var seeds seedsFlag
	var start *time.Time
	env := &api.Env{Now: w.Now, Log: slog.New(slog.NewJSONHandler(w.Err, nil))}
	cmd := &cobra.Command{
		Use: "serve", Short: "Serve every route and page in one process", Args: cobra.NoArgs,
		Example: "  fairdeal serve --addr 127.0.0.1:8080 --now 2026-12-31T23:59:50Z",
	}
	seeds.add(cmd)
	addr := cmd.Flags().String("addr", "127.0.0.1:3000", "the `host:port` to listen on")
	flagVar(cmd, &env.PublicURL, "public-url", "URL", "", api.ParsePublicURL, "the origin of absolute links (default: the address)")
	flagVar(cmd, &start, "now", "time", "", optional(parseInstant), "start the clock here, to try a roll-over")
	withhold := cmd.Flags().Bool("withhold-solutions", true, "keep today's solutions back until the day ends")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if _, _, err := net.SplitHostPort(*addr); err != nil {
			return usagef("%.60q is not an address: give a host and a port, as in 127.0.0.1:3000", *addr)
		}
		listener, err := net.Listen("tcp", *addr)
		if err != nil {
			return fmt.Errorf("%w: choose another --addr", err)
		}
		defer listener.Close() //nolint:errcheck // the server closes it first, if it starts
		local := localURL(listener.Addr().(*net.TCPAddr))
		env.PublicURL, env.RevealSolutions = cmp.Or(env.PublicURL, local), !*withhold
		if began := time.Now(); start != nil {
			env.Now = func() time.Time { return start.Add(time.Since(began)) }
		}
		libraries, err := service.NewServer(env, seeds.dir, seeds.open)
		if err != nil {
			return err
		}
		signal.Ignore(syscall.SIGPIPE) // or else Go ends the process when the reader of its log goes away
		fmt.Fprintln(w.Err, "fairdeal is serving", local)
		warnOfReplacements(w, libraries.Env().Catalog)
		ctx, stop := context.WithCancel(cmd.Context())
		var watching sync.WaitGroup
		defer watching.Wait()
		defer stop()
		watching.Go(func() { libraries.WatchSeals(ctx) })
		return serve(ctx, listener, libraries, env.Log)
	}
	return cmd
}

func parseInstant(text string) (time.Time, error) {
	instant, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return instant, errors.New("write a date, a time and a zone, as in 2026-12-31T23:59:50Z")
	}
	return instant, nil
}

func localURL(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", addr.Port)
	}
	return "http://" + addr.String()
}

// serve answers until ctx ends, and then finishes the requests under way. A client that stalls is no failure of ours.
func serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	const grace = 10 * time.Second
	server := &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelError),
		ReadHeaderTimeout: 5 * time.Second, ReadTimeout: 30 * time.Second, WriteTimeout: 30 * time.Second,
		IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		deadline, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
		defer cancel()
		if err := server.Shutdown(deadline); !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		log.Warn("stopping, and closing connections whose requests did not finish", "waited", grace.String())
		return server.Close()
	}
}
