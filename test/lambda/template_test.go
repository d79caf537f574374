// Package lambda tests the stack without AWS: its routes always, and under the tag integration its real
// binaries, which `make test-lambda` builds.
package lambda

import (
	"cmp"
	"net/http"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"fairdeal/internal/api"
	"fairdeal/internal/api/dailies"
	"fairdeal/internal/api/deals"
	"fairdeal/internal/api/puzzles"
	"fairdeal/internal/api/sitemap"
	"fairdeal/internal/pages"
	"fairdeal/internal/service"
)

// A gatewayRoute is one of the template's. The default route has no path.
type gatewayRoute struct {
	function, method, path string
	throttled              bool
}

func templateRoutes(t testing.TB) (routes []gatewayRoute) {
	var template struct {
		Resources map[string]struct {
			Properties struct {
				Events map[string]struct {
					Type       string `yaml:"Type"`
					Properties struct {
						Method   string            `yaml:"Method"`
						Path     string            `yaml:"Path"`
						Settings map[string]string `yaml:"RouteSettings"`
					} `yaml:"Properties"`
				} `yaml:"Events"`
			} `yaml:"Properties"`
		} `yaml:"Resources"`
	}
	text, err := os.ReadFile("../../template.yaml")
	require.NoError(t, err)
	require.NoError(t, yaml.Unmarshal(text, &template))
	for name, resource := range template.Resources {
		for _, event := range resource.Properties.Events {
			if p := event.Properties; event.Type == "HttpApi" {
				function := strings.ToLower(strings.TrimSuffix(name, "Function"))
				heavy := p.Settings["ThrottlingRateLimit"] == "HeavyRate" && p.Settings["ThrottlingBurstLimit"] == "HeavyBurst"
				routes = append(routes, gatewayRoute{function, cmp.Or(p.Method, "ANY"), p.Path, heavy})
			}
		}
	}
	return routes
}

// choose picks a route as API Gateway does: a whole match before a greedy one, then the longest, and then a named method.
func choose(routes []gatewayRoute, method, requested string) (best gatewayRoute) {
	rank := func(route gatewayRoute) []int {
		return []int{oneIf(route.path != "" && !strings.HasSuffix(route.path, "+}")), len(route.path), oneIf(route.method == method)}
	}
	for _, route := range routes {
		prefix, greedy := strings.CutSuffix(route.path, "{proxy+}")
		whole, _ := path.Match(wildcard.ReplaceAllString(route.path, "*"), requested)
		matches := route.path == "" || whole || greedy && strings.HasPrefix(requested, prefix) && requested != prefix
		if matches && (route.method == "ANY" || route.method == method) && slices.Compare(rank(route), rank(best)) >= 0 {
			best = route
		}
	}
	return best
}

var wildcard = regexp.MustCompile(`\{\w+\}`)

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func examplePath(route api.Route) string {
	return wildcard.ReplaceAllString(strings.NewReplacer("{$}", "", "...}", "}").Replace(route.Path), "x")
}

func TestEachRouteReachesAFunctionThatHasIt(t *testing.T) {
	routes, used := templateRoutes(t), map[gatewayRoute]bool{}
	functions := map[string][]api.Route{
		"daily": dailies.Routes(), "deal": append(deals.Routes(), pages.DealPages()...), "fairness": service.All(),
		"puzzles": append(puzzles.Routes(), pages.PuzzlePages()...), "sitemap": sitemap.Routes(),
	}
	for _, route := range service.All() {
		methods := []string{route.Method}
		if route.Method == http.MethodGet && route.Path != "/{$}" {
			methods = append(methods, http.MethodHead)
		}
		for _, method := range methods {
			chosen := choose(routes, method, examplePath(route))
			used[chosen] = true
			assert.Equal(t, method, chosen.method, "%s needs a route of its own", route.Path)
			assert.True(t, chosen.throttled || !route.Heavy, "%s %s needs the heavy throttle", method, route.Path)
			assert.True(t, slices.ContainsFunc(functions[chosen.function], func(r api.Route) bool { return r.Path == route.Path }),
				"%s goes to %s", route.Path, chosen.function)
		}
	}
	used[choose(routes, http.MethodOptions, "/v1/dice")], used[choose(routes, http.MethodDelete, "/v1/dice")] = true, true
	assert.Len(t, used, len(routes), "the template has a route that no handler serves")
	assert.Equal(t, gatewayRoute{"fairness", "GET", "/{proxy+}", false}, choose(routes, "GET", "/a-new-game/daily"))
}

func TestAPOSTToAReadRouteGetsTheSlowestThrottle(t *testing.T) {
	routes := templateRoutes(t)
	for _, route := range service.All() {
		takesOne := slices.ContainsFunc(service.All(), func(r api.Route) bool { return r.Path == route.Path && r.Method == http.MethodPost })
		chosen := choose(routes, http.MethodPost, examplePath(route))
		if !takesOne {
			assert.Equal(t, gatewayRoute{function: "fairness", method: "ANY"}, chosen, route.Path)
		}
	}
	text, err := os.ReadFile("../../template.yaml")
	require.NoError(t, err)
	assert.Contains(t, string(text), "$default: {ThrottlingRateLimit: 1,")
}

// cdnResource returns the text of one resource of the CDN's template.
func cdnResource(t testing.TB, name string) string {
	text, err := os.ReadFile("../../infra/cdn.yaml")
	require.NoError(t, err)
	_, rest, found := strings.Cut(string(text), "\n  "+name+":\n")
	require.True(t, found, name)
	resource, _, _ := strings.Cut(rest, "\n\n")
	return resource
}

// forwardedHeaders returns those of a viewer's headers that the CDN's template is sure to pass on.
func forwardedHeaders(t testing.TB) []string {
	require.Contains(t, cdnResource(t, "Distribution"), "OriginRequestPolicyId: !Ref OriginRequestPolicy")
	list := regexp.MustCompile(`Headers: \[(.*)\]`).FindStringSubmatch(cdnResource(t, "OriginRequestPolicy"))
	require.NotNil(t, list)
	return strings.Split(list[1], ", ")
}

func TestTheCDNForwardsWhatRoutesReadAndNoCookies(t *testing.T) {
	assert.Subset(t, forwardedHeaders(t), []string{"Access-Control-Request-Headers", "Access-Control-Request-Method", "Accept"})
	for _, policy := range []string{"CachePolicy", "OriginRequestPolicy"} {
		assert.Contains(t, cdnResource(t, policy), "CookiesConfig: {CookieBehavior: none}", policy)
	}
	assert.Contains(t, cdnResource(t, "CachePolicy"), "QueryStringBehavior: allExcept", "a level or a rule chooses the deal")
	assert.Contains(t, cdnResource(t, "FileCachePolicy"), "QueryStringsConfig: {QueryStringBehavior: none}")
}
