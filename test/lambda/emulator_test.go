//go:build integration && linux

package lambda

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/aws/aws-lambda-go/events"
	"github.com/stretchr/testify/require"
)

// offline is each process's whole environment, but for a test's own settings: nothing in it can reach AWS.
var offline = []string{
	"AWS_ACCESS_KEY_ID=test", "AWS_SECRET_ACCESS_KEY=test", "AWS_REGION=us-east-1",
	"AWS_ENDPOINT_URL=http://127.0.0.1:9", "AWS_EC2_METADATA_DISABLED=true", "PUBLIC_URL=https://deals.example.com",
}

// given holds the addresses handed out so far. The kernel may offer a port again before its server has bound it.
var given sync.Map

func freeAddress(t testing.TB) string {
	for {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		require.NoError(t, err)
		require.NoError(t, listener.Close())
		if _, taken := given.LoadOrStore(listener.Addr().String(), true); !taken {
			return listener.Addr().String()
		}
	}
}

// start runs a server in a process group of its own, with its output in a file, and waits until it listens.
func start(t testing.TB, address, log string, env []string, command ...string) (pid int, stop func()) {
	output, err := os.Create(log)
	require.NoError(t, err)
	defer output.Close() //nolint:errcheck // the server has its own copy
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = output, output
	cmd.Env, cmd.SysProcAttr = slices.Concat(offline, env), &syscall.SysProcAttr{Setpgid: true}
	require.NoError(t, cmd.Start())
	stop = sync.OnceFunc(func() { _, _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL), cmd.Wait() })
	t.Cleanup(stop)
	require.Eventually(t, func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	}, time.Minute, 5*time.Millisecond, "%s did not start", command[0])
	return cmd.Process.Pid, stop
}

// A function is a real bootstrap under Lambda's runtime interface emulator, which starts it at its first event.
type function struct {
	url   string
	log   string // the path of its output
	pid   int    // the emulator's
	stop  func()
	mutex sync.Mutex // two events at once crash the emulator
}

func emulate(t testing.TB, name string, env ...string) *function {
	address := freeAddress(t)
	f := &function{url: "http://" + address + "/2015-03-31/functions/function/invocations", log: filepath.Join(t.TempDir(), "log")}
	f.pid, f.stop = start(t, address, f.log, env, "../../.tools/bin/aws-lambda-rie", "--runtime-interface-emulator-address", address,
		"--runtime-api-address", freeAddress(t), "../../build/"+name+"/bootstrap")
	t.Cleanup(f.end)
	return f
}

// end stops the emulator and the bootstrap, which it runs in another process group.
func (f *function) end() {
	for _, child := range f.children() {
		_ = syscall.Kill(child, syscall.SIGKILL)
	}
	f.stop()
}

func (f *function) children() (pids []int) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", f.pid))
	for _, list := range lists {
		text, _ := os.ReadFile(list) // a thread may have ended meanwhile
		for field := range strings.FieldsSeq(string(text)) {
			if pid, err := strconv.Atoi(field); err == nil {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}

// invoke decodes a function's answer. The emulator gives a failure as an answer too.
func (f *function) invoke(event []byte, answer any) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	response, err := http.Post(f.url, "application/json", bytes.NewReader(event))
	if err != nil {
		return err
	}
	body, err := io.ReadAll(response.Body)
	var failure struct{ ErrorMessage string }
	if err := errors.Join(err, response.Body.Close(), json.Unmarshal(body, &failure)); err != nil {
		return err
	} else if failure.ErrorMessage != "" {
		return errors.New(failure.ErrorMessage)
	}
	return json.Unmarshal(body, answer)
}

// serve passes a request on as an HTTP API does: the path decoded, headers joined and in lower case, and the
// body in Base64.
func (f *function) serve(r *http.Request) (answer events.APIGatewayV2HTTPResponse, err error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return answer, err
	}
	event := events.APIGatewayV2HTTPRequest{
		Version: "2.0", RawPath: r.URL.Path, RawQueryString: r.URL.RawQuery, Headers: map[string]string{},
		Body: base64.StdEncoding.EncodeToString(body), IsBase64Encoded: true,
	}
	event.RequestContext.DomainName, event.RequestContext.HTTP.Method = "gateway.example.com", r.Method
	for name, values := range r.Header {
		event.Headers[strings.ToLower(name)] = strings.Join(values, ",")
	}
	payload, err := json.Marshal(event)
	if err == nil {
		err = f.invoke(payload, &answer)
	}
	if err == nil && answer.IsBase64Encoded {
		body, err = base64.StdEncoding.DecodeString(answer.Body)
		answer.Body = string(body)
	}
	return answer, err
}
