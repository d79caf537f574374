package fairdeal_test

import (
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"fairdeal"
	"fairdeal/solitaire"
)

func Example() {
	service, err := fairdeal.Open(fairdeal.Options{})
	if err != nil {
		log.Fatal(err)
	}
	game, err := solitaire.Find("klondike", "turn-1")
	if err != nil {
		log.Fatal(err)
	}
	daily, err := service.On("2026-06-15", game.Rules(), fairdeal.Mixed)
	if err != nil {
		log.Fatal(err)
	}
	line, err := daily.Solution()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(daily.Number, daily.Seed, daily.Opening().Replay(line).Result)
	// Output: 1 3J6N7J40TQETT won
}

func ExampleService_Today() {
	service, err := fairdeal.Open(fairdeal.Options{})
	if err != nil {
		log.Fatal(err)
	}
	game, err := solitaire.Find("freecell", "")
	if err != nil {
		log.Fatal(err)
	}
	rules, err := game.With(solitaire.HouseRules{FreeCells: new(2)})
	if err != nil {
		log.Fatal(err)
	}
	daily, err := service.Today(rules, fairdeal.Hard)
	if err != nil {
		log.Fatal(err)
	}
	_, err = daily.Solution()
	fmt.Println(daily.Level, errors.Is(err, fairdeal.ErrWithheld))
	// Output: hard true
}

func ExampleService_ServeHTTP() {
	service, err := fairdeal.Open(fairdeal.Options{PublicURL: "https://deals.example.com"})
	if err != nil {
		log.Fatal(err)
	}
	mux := http.NewServeMux()
	mux.Handle("deals.example.com/", service)

	response := httptest.NewRecorder()
	mux.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "https://deals.example.com/v1/daily/yukon/default", nil))
	fmt.Println(response.Code, response.Header().Get("Content-Type"))
	// Output: 200 application/json
}
