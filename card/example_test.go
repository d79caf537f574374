package card_test

import (
	"fmt"
	"log"

	"fairdeal/card"
)

func ExampleParse() {
	c, err := card.Parse("10♥")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c, c.Name(), c.Red())
	// Output: TH 10 of hearts true
}
