package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/infra/samconfig"
)

// An operator has a built checkout, and an account whose service has dealt from a second corpus.
type operator struct {
	*standIn
	t         *testing.T
	dir       string
	build     libraries
	unguarded bool
	aws       *fakeAWS
	files     files
	said      strings.Builder
}

const binary = ".aws-sam/build/FairnessFunction/bootstrap"

func newOperator(t *testing.T) *operator {
	o := &operator{t: t, dir: t.TempDir()}
	o.buildWith(version{label: "a"}.add(t))
	o.standIn = newStandIn(t, serve(t, cutover, o.build))
	o.aws, o.files = newFakeAWS(t, o.build), files{"/assets/a.js": {body: []byte("a"), contentType: "text/javascript", cacheControl: "public"}}
	config, err := os.ReadFile("../../samconfig.toml")
	require.NoError(t, err)
	o.write("samconfig.toml", string(config))
	return o
}

func (o *operator) buildWith(build libraries) {
	o.build = build
	o.write(binary, "code"+string(build.manifest))
}

func (o *operator) write(name, text string) {
	path := filepath.Join(o.dir, name)
	require.NoError(o.t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(o.t, os.WriteFile(path, []byte(text), 0o644))
}

func (o *operator) makeDeploy(parameters ...string) error {
	account, err := samconfig.Read(os.DirFS(o.dir))
	if err != nil {
		return err
	}
	o.said.Reset()
	d := deployment{os.DirFS(o.dir), sam{o.execute, "fairdeal", account}, o.aws.config, &o.said, parameters, o.unguarded}
	return d.run(o.t.Context(), o.build, o.files)
}

func TestOnlyTheFirstDeployTakesTwoPasses(t *testing.T) {
	o := newOperator(t)
	require.NoError(t, o.makeDeploy())
	assert.Equal(t, 2, o.deploys)
	assert.Equal(t, o.cdnURL, o.publicURL())

	// With one pass for each, no failure can leave the old address behind.
	for _, step := range []struct{ parameter, publicURL string }{
		{"DomainName=a.example.com", "https://a.example.com"},
		{"DomainName=b.example.com", "https://b.example.com"},
		{"PublicUrl=https://proxy.example.com", "https://proxy.example.com"},
		{"DomainName=", "https://proxy.example.com"},
		{`PublicUrl=""`, o.cdnURL},
	} {
		o.deploys = 0
		require.NoError(t, o.makeDeploy(step.parameter))
		assert.Equal(t, step.publicURL, o.publicURL(), step.parameter)
		assert.Equal(t, 1, o.deploys, step.parameter)
	}
}

func TestAFailedSecondPassIsMadeGoodByARerun(t *testing.T) {
	o := newOperator(t)
	o.failing = 2
	assert.ErrorContains(t, o.makeDeploy(), "run `make deploy` again")
	require.NoError(t, o.makeDeploy())
	assert.Equal(t, o.cdnURL, o.publicURL())
}

func TestAReleasedStackKeepsOnlyAPublicURLThatWasChosen(t *testing.T) {
	o := newOperator(t)
	for publicURL, want := range map[string]string{
		"https://a.example.com":     "https://b.example.com",
		o.cdnURL:                    "https://b.example.com", // its second pass had failed
		"https://proxy.example.com": "https://proxy.example.com",
	} {
		o.released, o.parameters = true, map[string]string{"DomainName": "a.example.com", "PublicUrl": publicURL}
		require.NoError(t, o.makeDeploy())
		require.NoError(t, o.makeDeploy("DomainName=b.example.com"))
		assert.Equal(t, want, o.publicURL(), publicURL)
	}
}

func TestAFailedFirstDeploySaysHowToGoOn(t *testing.T) {
	o := newOperator(t)
	o.write("samconfig.toml", "[default.deploy.parameters]\nregion = 'eu-west-2'")
	o.failing, o.home.Region = 1, "eu-west-2"
	require.Error(t, o.makeDeploy())
	assert.ErrorContains(t, o.makeDeploy(), "`sam delete --stack-name fairdeal --region eu-west-2`, and deploy again")
	o.unguarded = true
	assert.ErrorContains(t, o.makeDeploy(), "sam deploy")
	o.unguarded, o.rolledBack = false, false
	assert.NoError(t, o.makeDeploy())
}

func TestTheGuardLooksWhereTheDeployGoes(t *testing.T) {
	o := newOperator(t)
	require.NoError(t, o.makeDeploy())
	o.buildWith(open(t, ""))
	o.deploys = 0
	require.NoError(t, os.Remove(filepath.Join(o.dir, "samconfig.toml")))
	for _, test := range []struct {
		file, config string
		home         account
	}{
		{"samconfig.yaml", "default: {deploy: {parameters: {region: eu-west-2}}}", account{"default", "eu-west-2"}},
		{"samconfig.toml", "", account{"default", "us-east-1"}},
		{"samconfig.toml", "[default.deploy.parameters]\nprofile = 'games'", account{"games", "eu-west-1"}},
		{"samconfig.toml", "[default.global.parameters]\nprofile = 'games'\nregion = 'us-west-1'\n" +
			"[default.deploy.parameters]\nregion = 'eu-west-2'", account{"games", "eu-west-2"}},
	} {
		o.write(test.file, test.config)
		o.home = test.home
		assert.ErrorContains(t, o.makeDeploy(), "which this build lacks", test.config)
	}
	o.write("samconfig.toml", "[default")
	assert.ErrorContains(t, o.makeDeploy(), "samconfig.toml")
	assert.Zero(t, o.deploys)
}

func TestAnyDoubtAboutTheStackStopsTheDeploy(t *testing.T) {
	o := newOperator(t)
	for _, o.listFault = range []string{
		"An error occurred (ExpiredToken) when calling the DescribeStacks operation: The security token included in the request is expired",
		`The source_profile "main" referenced in the profile "games" does not exist.`,
	} {
		assert.ErrorContains(t, o.makeDeploy(), o.listFault)
	}
	assert.Zero(t, o.deploys)
}

func TestAFunctionTooLargeForLambdaIsRefused(t *testing.T) {
	o := newOperator(t)
	path := filepath.Join(o.dir, binary)
	require.NoError(t, os.Truncate(path, maxUnzipped+1))
	assert.ErrorContains(t, o.makeDeploy(), "FairnessFunction has 262144001 bytes")
	assert.Zero(t, o.deploys)
	require.NoError(t, os.Truncate(path, maxUnzipped))
	assert.NoError(t, o.makeDeploy())
	require.NoError(t, os.Remove(path))
	assert.ErrorContains(t, o.makeDeploy(), "no functions")
}

func TestAFunctionThatWasBuiltWithoutTheDirectoryIsRefused(t *testing.T) {
	o := newOperator(t)
	o.write(binary, string(open(t, "").manifest))
	assert.ErrorContains(t, o.makeDeploy(), "FairnessFunction was built with other libraries")
	assert.Zero(t, o.deploys)
}

func TestADeployLeavesAStoppedServiceStopped(t *testing.T) {
	o := newOperator(t)
	require.NoError(t, o.makeDeploy())
	assert.Equal(t, "false", o.parameters["Stopped"])

	o.aws.objects["breaker.json"] = file{body: []byte(`{"month": "2026-09", "spent_usd": 51.5, "stopped": true}`)}
	o.cdnURL = "http://127.0.0.1:9" // it answers nothing
	require.NoError(t, o.makeDeploy("MonthlyCapUsd=100"))
	assert.Equal(t, "true", o.parameters["Stopped"], "only the breaker starts it")
	assert.Equal(t, "100", o.parameters["MonthlyCapUsd"])
	assert.Contains(t, o.said.String(), "stopped at its cap, with $51.50 used in 2026-09")

	right := o.build
	o.buildWith(open(t, ""))
	assert.ErrorContains(t, o.makeDeploy(), "which this build lacks", "the guard still works")
	o.buildWith(right)

	o.aws.objects["breaker.json"] = file{body: []byte(`{"stopped": tr`)}
	assert.ErrorContains(t, o.makeDeploy(), "nothing was deployed")
	o.aws.objects["breaker.json"] = file{body: []byte(`{"stopped": false}`)}
	require.NoError(t, o.makeDeploy())
	assert.Equal(t, "false", o.parameters["Stopped"])
}

func TestADeploySaysWhenNobodyIsSubscribed(t *testing.T) {
	o := newOperator(t)
	for subscription, warning := range map[string]string{"": "AlarmEmail=", "Deleted": "AlarmEmail=", "PendingConfirmation": "until you confirm"} {
		o.aws.subscription = subscription
		require.NoError(t, o.makeDeploy())
		assert.Contains(t, o.said.String(), warning)
	}
	o.aws.subscription = "arn:aws:sns:us-east-1:1:topic:1"
	require.NoError(t, o.makeDeploy())
	assert.NotContains(t, o.said.String(), "Warning")
}

func TestTheBucketHoldsTheFilesOfTheBuildThatIsLive(t *testing.T) {
	o := newOperator(t)
	o.aws.objects["sitemap.xml"] = file{}
	require.NoError(t, o.makeDeploy())
	first := o.parameters["FilesPrefix"] + "/assets/a.js"
	assert.Equal(t, o.files["/assets/a.js"], o.aws.objects[first])

	o.files = files{"/assets/a.js": {body: []byte("b")}}
	o.failing = o.deploys + 1
	require.Error(t, o.makeDeploy())
	assert.Equal(t, "a", string(o.aws.objects[first].body), "a deploy that fails leaves the live files")
	assert.Equal(t, 1, o.aws.invalidations)

	require.NoError(t, o.makeDeploy())
	second := o.parameters["FilesPrefix"] + "/assets/a.js"
	assert.Equal(t, []string{second, "sitemap.xml"}, slices.Sorted(maps.Keys(o.aws.objects)))
	assert.Equal(t, "b", string(o.aws.objects[second].body))
	assert.Equal(t, 2, o.aws.invalidations)
}
