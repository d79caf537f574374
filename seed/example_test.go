package seed_test

import (
	"fmt"
	"log"

	"fairdeal/seed"
)

func ExampleParse() {
	code, err := seed.Parse("oo49-875t-j66my")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(code, code.Decimal())
	// Output: 0049875TJ66MY 4829301847562910
}
