package locales_test

import (
	"fmt"

	"fairdeal/locales"
)

func ExampleMessage() {
	for count := 1; count <= 2; count++ {
		fmt.Println(locales.Message{Code: "move.group_to_space", Args: locales.Args{"card": "KH", "count": count}})
	}
	// Output:
	// the king of hearts with the card on it to an empty pile
	// the king of hearts with the 2 cards on it to an empty pile
}
