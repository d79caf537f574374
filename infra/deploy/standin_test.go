package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

type account struct{ Profile, Region string }

// A standIn plays SAM and CloudFormation for one stack, with the messages of SAM's source. What the functions
// get and the stack gives out, it works out from template.yaml.
type standIn struct {
	template struct {
		Parameters map[string]yaml.Node `yaml:"Parameters"`
		Conditions map[string]yaml.Node `yaml:"Conditions"`
		Globals    struct {
			Function struct {
				Environment struct {
					Variables map[string]yaml.Node `yaml:"Variables"`
				} `yaml:"Environment"`
			} `yaml:"Function"`
		} `yaml:"Globals"`
		Outputs map[string]struct {
			Value yaml.Node `yaml:"Value"`
		} `yaml:"Outputs"`
	}
	cdnURL     string
	home       account           // where the stack is
	parameters map[string]string // nil until the stack is first deployed
	released   bool              // it was last deployed from the template that had no KnownCdnUrl
	rolledBack bool              // its first deploy failed
	listFault  string
	failing    int // the deploy that is to fail, counted from 1
	deploys    int
}

var profileRegions = map[string]string{"default": "us-east-1", "games": "eu-west-1"}

func newStandIn(t *testing.T, cdnURL string) *standIn {
	t.Setenv("AWS_DEFAULT_PROFILE", "")
	s := &standIn{cdnURL: cdnURL, home: account{"default", "us-east-1"}}
	text, err := os.ReadFile("../../template.yaml")
	require.NoError(t, err)
	require.NoError(t, yaml.Unmarshal(text, &s.template))
	return s
}

func (s *standIn) execute(cmd *exec.Cmd) error {
	run := s.list
	if cmd.Args[1] == "deploy" {
		run = s.deploy
	}
	if fault := run(cmd); fault != "" {
		fmt.Fprintln(cmd.Stderr, "Error:", fault)
		return errors.New("exit status 1")
	}
	return nil
}

func flagOf(cmd *exec.Cmd, name string) string {
	if i := slices.Index(cmd.Args, name); i >= 0 {
		return cmd.Args[i+1]
	}
	return ""
}

// list reads no deploy section, and takes a missing region from the environment's profile.
func (s *standIn) list(cmd *exec.Cmd) (fault string) {
	ambient := "default"
	for _, variable := range cmd.Environ() {
		if profile, ok := strings.CutPrefix(variable, "AWS_DEFAULT_PROFILE="); ok {
			ambient = cmp.Or(profile, ambient)
		}
	}
	name := flagOf(cmd, "--stack-name")
	where := account{cmp.Or(flagOf(cmd, "--profile"), ambient), cmp.Or(flagOf(cmd, "--region"), profileRegions[ambient])}
	switch {
	case s.listFault != "":
		return s.listFault
	case where != s.home || s.parameters == nil && !s.rolledBack:
		return fmt.Sprintf("The input stack %s does not exist on Cloudformation in the region %s", name, where.Region)
	case s.rolledBack:
		return fmt.Sprintf("Outputs do not exist for the input stack %s on Cloudformation in the region %s", name, where.Region)
	}
	url := s.cdnURL
	if domain := s.parameters["DomainName"]; domain != "" {
		url = "https://" + domain
	}
	list := []map[string]string{{"OutputKey": "Url", "OutputValue": url}, {"OutputKey": "CdnUrl", "OutputValue": s.cdnURL}}
	for name, output := range s.template.Outputs {
		value := strings.ToLower(name) // a resource is named after its output
		if output.Value.Tag == "!Sub" {
			value = s.evaluate(&output.Value)
		}
		if name != "Url" && name != "CdnUrl" && (!s.released || name == "ConfiguredUrl" || name == "Bucket") {
			list = append(list, map[string]string{"OutputKey": name, "OutputValue": value})
		}
	}
	if err := json.NewEncoder(cmd.Stdout).Encode(list); err != nil {
		return err.Error()
	}
	return ""
}

func (s *standIn) deploy(cmd *exec.Cmd) (fault string) {
	next := map[string]string{}
	maps.Copy(next, s.parameters)
	for _, override := range cmd.Args[slices.Index(cmd.Args, "--parameter-overrides")+1:] {
		name, value, _ := strings.Cut(override, "=")
		if value == "" {
			return "Invalid value for '--parameter-overrides': " + override + " is not a valid format."
		}
		if _, known := s.template.Parameters[name]; !known {
			return "Parameters: [" + name + "] do not exist in the template"
		}
		next[name] = strings.Trim(value, `"`)
	}
	switch s.deploys++; {
	case s.rolledBack:
		return "Failed to create changeset for the stack: fairdeal, An error occurred (ValidationError) when calling the " +
			"CreateChangeSet operation: Stack:fairdeal is in ROLLBACK_COMPLETE state and can not be updated."
	case s.deploys == s.failing:
		s.rolledBack = s.parameters == nil
		return "Failed to create/update the stack: fairdeal, Waiter StackCreateComplete failed"
	}
	s.parameters, s.released = next, false
	return ""
}

// publicURL is what the functions are given.
func (s *standIn) publicURL() string {
	return s.evaluate(new(s.template.Globals.Function.Environment.Variables["PUBLIC_URL"]))
}

var substitution = regexp.MustCompile(`\$\{(\w+)\}`)

func (s *standIn) evaluate(node *yaml.Node) string {
	argument := func(i int) string { return s.evaluate(node.Content[i]) }
	switch node.Tag {
	case "!Ref":
		return s.parameters[node.Value]
	case "!Sub":
		return substitution.ReplaceAllStringFunc(node.Value, func(name string) string { return s.parameters[name[2:len(name)-1]] })
	case "!Equals":
		return fmt.Sprint(argument(0) == argument(1))
	case "!Not":
		return fmt.Sprint(argument(0) != "true")
	case "!If":
		if s.evaluate(new(s.template.Conditions[argument(0)])) == "true" {
			return argument(1)
		}
		return argument(2)
	}
	return node.Value
}
