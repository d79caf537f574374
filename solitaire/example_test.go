package solitaire_test

import (
	"errors"
	"fmt"
	"log"

	"fairdeal/card"
	"fairdeal/seed"
	"fairdeal/solitaire"
)

func Example() {
	variant, err := solitaire.Find("klondike", "turn-1")
	if err != nil {
		log.Fatal(err)
	}
	code, err := seed.Parse("3J6N7J40TQETT")
	if err != nil {
		log.Fatal(err)
	}
	game := variant.Opening(code)
	for _, move := range game.LegalMoves() {
		fmt.Printf("%s: %s\n", move, game.Describe(move))
	}
	// Output:
	// t1-t5: the 10 of spades onto the jack of hearts
	// t5-t2: the jack of hearts onto the queen of spades
	// draw: a draw from the stock
}

func ExamplePosition_Play() {
	game := solitaire.MicrosoftDeal(1).Opening()
	err := game.Play(solitaire.Single(solitaire.Tableau(0), solitaire.Home))
	if refusal, ok := errors.AsType[*solitaire.Refusal](err); ok {
		fmt.Println(refusal.Code, refusal.Args)
		fmt.Println(refusal)
	}
	// Output:
	// illegal.foundation_not_ready map[card:6S needs:5S]
	// the 6 of spades cannot go to a foundation until one shows the 5 of spades
}

func ExampleRules_With() {
	variant, err := solitaire.Find("klondike", "turn-3")
	if err != nil {
		log.Fatal(err)
	}
	rules, err := variant.With(solitaire.HouseRules{MaxPasses: new(3), Space: new(solitaire.AnyCard)})
	fmt.Println(rules, err)
	// Output: klondike-turn-3,max_passes=3,space=any <nil>
}

func ExampleParseGame() {
	_, err := solitaire.ParseGame([]byte(`{"game": "mine", "piles": [5, 5, 5, 5], "stock": 30}`))
	fmt.Println(err)
	// Output: file: the cards add up to 50 (piles 20, stock 30), but the deck has 52
}

func ExamplePosition_View() {
	variant, err := solitaire.Find("klondike", "turn-1")
	if err != nil {
		log.Fatal(err)
	}
	code, err := seed.Parse("3J6N7J40TQETT")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(card.Spell(variant.Opening(code).View().Snapshot().Tableau[2].Cards))
	// Output: ?? ?? 3S
}
