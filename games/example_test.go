package games_test

import (
	"bytes"
	"fmt"
	"log"

	"fairdeal/games"
	"fairdeal/solitaire"
)

// A built-in game's file is a place to start one of your own.
func ExampleFile() {
	file, err := games.File("yukon")
	if err != nil {
		log.Fatal(err)
	}
	file = bytes.Replace(file, []byte(`"game": "yukon"`), []byte(`"game": "my-yukon", "build": "any-suit"`), 1)
	variants, err := solitaire.ParseGame(file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(variants[0], variants[0].Spec().Build)
	// Output: my-yukon-default any-suit
}
