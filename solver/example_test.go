package solver_test

import (
	"context"
	"fmt"
	"log"

	"fairdeal/solitaire"
	"fairdeal/solver"
)

func ExampleSolver_Solve() {
	s := solver.New()
	for _, number := range []solitaire.MicrosoftDeal{617, 11982} {
		position := number.Opening()
		result, err := s.Solve(context.Background(), position, solver.Options{Shorten: true})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(number, result.Verdict, position.Replay(result.Line).Result)
	}
	// Output:
	// 617 winnable won
	// 11982 unwinnable incomplete
}

func ExampleSolver_Review() {
	moves, err := solitaire.ParseMoves([]string{"t1-c1", "t2-c2", "t3-c3", "t4-c4"})
	if err != nil {
		log.Fatal(err)
	}
	review, err := solver.New().Review(context.Background(), solitaire.MicrosoftDeal(617).Opening(), moves, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(review.Verdict, "since", review.LosingMove.Move)
	// Output: unwinnable since t3-c3
}
