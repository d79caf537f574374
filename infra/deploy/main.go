// Command deploy is `make deploy`, once the stack is built. It refuses to change a day already played, runs
// `sam deploy`, and tells the functions their public URL. Its arguments are the stack's parameters, as Name=value.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"fairdeal/internal/api/deals"
	"fairdeal/internal/library"
	"fairdeal/seeds/proofs"
)

func main() {
	stack := flag.String("stack", "fairdeal", "the stack's name")
	check := flag.String("check", "", "only hold this build against the service at this `URL`")
	unguarded := flag.Bool("unguarded", false, "skip the guard, to mend a stack that does not answer")
	flag.Parse()
	catalog, err := library.Open(proofs.Source())
	if err == nil {
		err = catalog.Load()
	}
	if err == nil && *check != "" {
		err = guard(strings.TrimRight(*check, "/"), deals.ListGames(catalog))
	} else if err == nil {
		err = deployment{runSAM, *stack, flag.Args(), *unguarded}.run(deals.ListGames(catalog))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "deploy:", err)
		os.Exit(1)
	}
}

// runSAM returns the command's output if asked to capture it, and otherwise shows it.
func runSAM(capture bool, args ...string) ([]byte, error) {
	var stdout, stderr bytes.Buffer
	cmd := exec.Command("sam", args...)
	if cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr; capture {
		cmd.Stdout, cmd.Stderr = &stdout, &stderr
	}
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("sam %s: %w %s", args[0], err, stderr.Bytes())
	}
	return stdout.Bytes(), nil
}

type deployment struct {
	sam        func(capture bool, args ...string) ([]byte, error)
	stack      string
	parameters []string
	unguarded  bool
}

func (d deployment) run(games deals.GameList) error {
	before, err := d.outputs()
	// Only a stack that is known not to exist goes unguarded; any other doubt stops the deployment.
	if err != nil && !strings.Contains(err.Error(), "does not exist") {
		return err
	}
	if err == nil && !d.unguarded {
		if err := guard(before["CdnUrl"], games); err != nil {
			return fmt.Errorf("nothing was deployed:\n%w", err)
		}
	}
	if err := d.deploy(d.parameters); err != nil {
		return err
	}
	after, err := d.outputs()
	if err != nil {
		return err
	}
	// The functions cannot be given the CDN's address in the template, since the CDN depends on them. A URL
	// that the operator chose is left alone.
	configured := strings.Trim(after["ConfiguredUrl"], "[]")
	if (configured == "" || configured == before["Url"]) && configured != after["Url"] {
		if err := d.deploy(append(slices.Clone(d.parameters), "PublicUrl="+after["Url"])); err != nil {
			return err
		}
	}
	fmt.Println("fairdeal is at", after["Url"])
	return nil
}

func (d deployment) deploy(parameters []string) error {
	args := []string{"deploy", "--stack-name", d.stack, "--parameter-overrides", "Architecture=arm64"}
	_, err := d.sam(false, append(args, parameters...)...)
	return err
}

func (d deployment) outputs() (map[string]string, error) {
	text, err := d.sam(true, "list", "stack-outputs", "--stack-name", d.stack, "--output", "json")
	if err != nil {
		return nil, err
	}
	var list []struct{ OutputKey, OutputValue string }
	err = json.Unmarshal(text, &list)
	outputs := map[string]string{}
	for _, output := range list {
		outputs[output.OutputKey] = output.OutputValue
	}
	return outputs, err
}
