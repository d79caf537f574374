package contract

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image/png"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/vectors"
)

func TestEveryDailyLeadsToACheckedWin(t *testing.T) {
	for _, variant := range variants {
		daily := pastDaily(t, variant)
		assert.Equal(t, "proven", daily.at("winnable"))
		solution := get(t, daily.text("links.solution"))
		report := post(t, daily.text("links.replay"), object{"moves": solution.at("moves")})
		assert.Equal(t, "won", report.at("result"), variant)
		assert.Equal(t, strconv.Itoa(len(get(t, daily.text("links.solution")+"?difficulty=any").list("moves"))), fmt.Sprint(daily.at("par")), variant)
		assert.Equal(t, daily.at("par"), get(t, strings.TrimSuffix(daily.text("links.replay"), "/replay")).at("par"), variant)
		assert.Equal(t, solution.at("stock_passes"), report.at("stock_passes"))
		ledger := get(t, daily.text("links.fairness"))
		assert.Equal(t, report.at("moves_played"), ledger.at("library.proof.length"))
		assert.Len(t, ledger.list("swaps"), len(ledger.list("deck"))-1)
	}
}

func TestTodaysDailies(t *testing.T) {
	day := today(t)
	all := get(t, "/v1/daily")
	require.Len(t, all.list("dailies"), len(variants))
	for i, variant := range variants {
		assert.Equal(t, all.list("dailies")[i], get(t, "/v1/daily/"+variant).json)
	}
	daily := get(t, "/v1/daily/KLONDIKE/Turn-1")
	assert.Equal(t, day.Format(time.DateOnly), daily.at("date"))
	assert.Equal(t, day.AddDate(0, 0, 1).Format(time.RFC3339), daily.at("ends_at"))
	assert.Equal(t, daily.json, get(t, daily.text("links.self")).json)
	assert.Equal(t, daily.at("seed"), get(t, "/v1/fairness/daily/klondike/turn-1").at("seed"))
	assert.NotNil(t, get(t, daily.text("links.fairness")).at("library.proof.length"))
	get(t, daily.text("links.page"))
	get(t, daily.text("links.verifier"))
}

func TestTodaysSolutionIsWithheld(t *testing.T) {
	today(t)
	daily := get(t, "/v1/daily/yukon/default")
	a := call(t, http.MethodGet, *baseURL, daily.text("links.solution"), "")
	if a.status == http.StatusOK && *revealed {
		seenCodes["solution_withheld"] = true
		t.Skip("the operator has turned withholding off")
	}
	assert.Equal(t, http.StatusForbidden, a.status)
	assert.Equal(t, "solution_withheld", a.at("code"))
	assert.Equal(t, daily.at("ends_at"), a.at("available_at"))
	assertUntilMidnight(t, a)
}

func TestADailyCanBeDerivedFromTheLibrary(t *testing.T) {
	steps := get(t, "/v1/fairness/daily/klondike/turn-1/2026-6-15")
	assert.Equal(t, []any{"klondike", "turn-1", "2026-06-15", "cards4.net.daily"}, steps.at("tuple"))
	assert.Equal(t, "395175656", steps.text("hash"))
	file := get(t, "/v1/libraries/klondike/turn-1/1").body
	assert.Equal(t, fmt.Sprintf("%x", sha256.Sum256(file)), steps.at("library_sha256"))
	assert.Equal(t, steps.at("library_sha256"), get(t, "/v1/games").at("games.0.libraries.0.sha256"))
	seed := binary.LittleEndian.Uint64(file[8*(395175656%(len(file)/8)):])
	assert.Equal(t, strconv.FormatUint(seed, 10), get(t, steps.text("links.fairness")).at("seed_decimal"))
}

func TestCalendarsHoldReleasedDaysOnly(t *testing.T) {
	day := today(t)
	june := get(t, "/v1/calendar/freecell/default/2026-06")
	assert.Equal(t, object{"date": "2026-06-15", "number": json.Number("1"), "secret": false, "seed": get(t, "/v1/daily/freecell/default/2026-06-15").at("seed")},
		june.at("days.0"))
	assert.Len(t, june.list("days"), 16)
	assert.Len(t, get(t, "/v1/calendar/freecell/default/"+day.Format("2006-01")).list("days"), day.Day())
}

func TestDealsMatchTheVectors(t *testing.T) {
	type vector struct {
		Game, Variant, Seed string
		Number              uint64
		Deck, Layout        json.RawMessage
	}
	for _, v := range vectors.Load[struct{ Deals []vector }](t, "deals.json").Deals {
		path := v.Game + "/" + v.Variant + "/" + v.Seed
		assert.JSONEq(t, string(v.Layout), marshal(t, get(t, "/v1/deals/"+path).at("layout")), path)
		assert.JSONEq(t, string(v.Deck), marshal(t, get(t, "/v1/fairness/"+path).at("deck")), path)
	}
	for _, v := range vectors.Load[struct{ Deals []vector }](t, "microsoft.json").Deals {
		a := get(t, fmt.Sprint("/v1/deals/freecell/microsoft/", v.Number))
		assert.JSONEq(t, string(v.Layout), marshal(t, a.at("layout")), v.Number)
		assert.Equal(t, fmt.Sprint(v.Number), a.text("ms_deal"))
		assert.Nil(t, a.at("seed"))
	}
}

func TestTypedPathsAreForgiven(t *testing.T) {
	assert.Equal(t, get(t, deal).json, get(t, "/v1/deals/Klondike/TURN-1/oo49%20875t%E2%80%93j66my?rules_version=1").json)
	assert.Equal(t, "617", get(t, "/v1/deals/FreeCell/Microsoft/617").text("ms_deal"))
	assert.Equal(t, "unknown", get(t, deal).at("winnable"))
	assert.Nil(t, get(t, deal).at("links.solution"))
	assert.Equal(t, "9223372036854775807", get(t, "/v1/fairness/yukon/default/7ZZZZZZZZZZZZ").at("seed_decimal"))
}

func TestPictures(t *testing.T) {
	for _, path := range []string{deal, "/v1/deals/freecell/microsoft/617"} {
		assert.True(t, bytes.HasPrefix(get(t, path+"/image.svg").body, []byte("<svg ")))
		picture, err := png.Decode(bytes.NewReader(get(t, path+"/image.png").body))
		require.NoError(t, err)
		assert.Equal(t, 1200, picture.Bounds().Dx())
	}
}

func TestRandomDealsAreDistinct(t *testing.T) {
	today(t)
	assert.Len(t, get(t, "/v1/random/klondike/double").list("deals"), 1)
	a := get(t, "/v1/random/pyramid/default?solvable_only=true&count=100")
	seeds := map[any]bool{get(t, "/v1/daily/pyramid/default").at("seed"): true}
	for _, deal := range a.list("deals") {
		seeds[deal.(object)["seed"]] = true
		assert.Equal(t, "proven", deal.(object)["winnable"])
	}
	assert.Len(t, seeds, 101)
	assert.Equal(t, "no-store", a.header.Get("Cache-Control"))
}

func TestReplay(t *testing.T) {
	a := post(t, deal+"/replay", object{"moves": "DRAW,draw\r\n t99-c1 draw"})
	assert.Equal(t, []string{"illegal", "2", "2", "t99-c1"},
		[]string{a.text("result"), a.text("moves_played"), a.text("illegal.index"), a.text("illegal.move")})
	assert.NotEmpty(t, a.at("illegal.reason"))
	assert.Equal(t, "incomplete", post(t, deal+"/replay", object{"moves": []string{}}).at("result"))
	assert.Equal(t, "1", post(t, "/v1/deals/freecell/microsoft/617/replay", object{"moves": "t1-c1"}).text("moves_played"))

	asCurlSendsIt := call(t, http.MethodPost, *baseURL, deal+"/replay", "\ufeff"+`{"moves": "draw"}`, "Content-Type", "application/x-www-form-urlencoded")
	assert.Equal(t, "1", asCurlSendsIt.text("moves_played"))
}

func TestAReplayTakesHouseRulesInTheQueryOrTheBody(t *testing.T) {
	moves := strings.Repeat("draw ", 25) // the last turns the waste back
	assert.Equal(t, object{}, post(t, deal+"/replay", object{"moves": moves}).at("house_rules"))
	want := post(t, deal+"/replay?max_passes=1&foundation_returns=false", object{"moves": moves})
	assert.Equal(t, "24", want.text("illegal.index"))
	rules := object{"max_passes": json.Number("1"), "foundation_returns": false}
	assert.Equal(t, rules, want.at("house_rules"))
	assert.Equal(t, rules, want.at("position.house_rules"))
	assert.Equal(t, want.json, post(t, deal+"/replay", object{"moves": moves, "house_rules": rules}).json)
	assert.Equal(t, want.json, post(t, deal+"/replay?max_passes=1", object{"moves": moves, "max_passes": 1, "foundation_returns": false}).json)

	cells := post(t, "/v1/deals/freecell/microsoft/617/replay?free_cells=2", object{"moves": "t1-c2 t1-c3"})
	assert.Equal(t, "1", cells.text("illegal.index"))
	assert.Equal(t, []any{nil, "JD"}, cells.at("position.cells"))
}

func TestAReplayGivesScoresAndThePosition(t *testing.T) {
	win := func(variant string) answer {
		daily := pastDaily(t, variant)
		return post(t, daily.text("links.replay"), object{"moves": get(t, daily.text("links.solution")).at("moves")})
	}
	klondike, spider, pyramid := win("klondike/turn-3"), win("spider/2-suit"), win("pyramid/default")
	assert.Equal(t, []string{"52", "208"}, []string{klondike.text("cards_home"), klondike.text("scores.vegas")})
	assert.ElementsMatch(t, []any{"KC", "KD", "KH", "KS"}, klondike.at("position.foundations"))
	moves, err := strconv.Atoi(spider.text("moves_played"))
	require.NoError(t, err)
	assert.Equal(t, strconv.Itoa(500+800-moves), spider.text("scores.standard"))
	assert.Equal(t, "8", spider.text("position.runs_removed"))
	assert.Equal(t, make([]any, 28), pyramid.at("position.slots"))
	assert.NotEmpty(t, pyramid.text("scores.standard"))
}

func TestWhatAGameWasGivenMayBeSentBack(t *testing.T) {
	for path, verb := range map[string]string{
		deal: "/replay", "/v1/deals/tripeaks/default/" + code: "/replay", "/v1/deals/freecell/microsoft/617": "/replay",
		"/v1/puzzles/queens/" + code: "/check", "/v1/puzzles/minesweeper/" + code: "/replay", "/v1/puzzles/2048/" + code: "/replay",
	} {
		body := get(t, path).json.(object)
		body["moves"], body["queens"] = []any{}, []any{}
		body["position"] = post(t, path+verb, body).at("position")
		post(t, path+verb, body)
	}
}

func TestInputAtEachLimitIsAnswered(t *testing.T) {
	assert.Equal(t, "50000", post(t, deal+"/replay", object{"moves": strings.Repeat("draw ", 50_000)}).text("moves_played"))
	body := `{"moves": "draw"}`
	succeed(t, http.MethodPost, deal+"/replay", body+strings.Repeat(" ", 1<<20-len(body)))
	assert.Equal(t, "1000000", get(t, "/v1/dice/a?from=990001&count=10000").text("rolls.9999.game_roll"))
	get(t, "/v1/dice/"+strings.Repeat("a", 200))
	get(t, "/v1/puzzles/minesweeper/"+code+"?width=100&height=100&mines=9991")
}

func TestDice(t *testing.T) {
	ledger := get(t, "/v1/dice/Apple%20River%E2%80%93Sunset%20")
	assert.Equal(t, []string{"apple-river-sunset", "2235238523", "[1 6]", "200"},
		[]string{ledger.text("phrase"), ledger.text("seed32"), ledger.text("rolls.0.dice"), ledger.text("balance.dice_counted")})
	shifted := get(t, "/v1/dice/apple-river-sunset?from=2&count=1&unseeded_opening=true")
	assert.Equal(t, ledger.at("rolls.0.raw"), shifted.at("rolls.0.raw"))

	const check = "/v1/dice/apple-river-sunset/check"
	assert.Equal(t, true, post(t, check, object{"rolls": [][]int{{6, 1}, {4, 2}}}).at("match"))
	assert.Equal(t, "3", post(t, check, object{"rolls": [][]int{{5, 5}, {1, 6}, {4, 3}}, "unseeded_opening": true}).text("first_mismatch"))
	assert.Equal(t, true, post(t, check+"?unseeded_opening=true", object{"rolls": [][]int{{5, 5}, {1, 6}}}).at("match"))
	assert.Equal(t, true, post(t, check+"?from=2", object{"rolls": [][]int{{4, 2}, {2, 2}}}).at("match"))
	assert.Equal(t, true, post(t, "/v1/dice/check", object{"phrase": "Apple River Sunset", "rolls": [][]int{{6, 1}, {4, 2}}}).at("match"))
	assert.Regexp(t, `^[a-z]+-[a-z]+-[a-z]+$`, succeed(t, http.MethodPost, "/v1/dice", "").at("phrase"))
}

func TestEscapesAreDecodedOnce(t *testing.T) {
	for escaped, phrase := range map[string]string{"100%25": "100%", "%2541": "%41", "a%23b": "a#b", "a+b": "a+b"} {
		a := get(t, "/v1/dice/"+escaped+"?count=2")
		assert.Equal(t, phrase, a.at("phrase"))
		assert.Len(t, a.list("rolls"), 2)
	}
	// A gateway may cut a path at a ?, and a slash ends a path's part.
	assert.Equal(t, "why?not/now", get(t, "/v1/dice?phrase=why%3Fnot/now").at("phrase"))
}
