package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"fairdeal/internal/english"
	"fairdeal/internal/notation"
	"fairdeal/solitaire"
	"fairdeal/solver"
)

// gameFlags name one deal, its house rules, and moves that were played in it.
type gameFlags struct {
	dealFlags
	movesFile, notation string
}

func (f *gameFlags) add(cmd *cobra.Command, movesFlag, help string) {
	f.dealFlags.add(cmd)
	houseFlags(cmd, &f.house)
	pathFlag(cmd, &f.movesFile, movesFlag, "file", "", help+", as text or JSON; - is standard input")
	choiceFlag(cmd, &f.notation, "notation", "standard is 3a 32 7h, or Freecell Solver's output", "fairdeal", "standard")
}

func (f *gameFlags) read(ctx context.Context, w *World, args []string) (c chosenDeal, moves []solitaire.Move, err error) {
	if f.movesFile == "-" && f.readsInput(args) {
		return c, nil, usagef("standard input holds the moves, so it cannot hold the deal too: give its code, or name a file")
	}
	// The file comes first, since any house rules in it are the game's, unless a flag replaces them.
	text, err := readFile(ctx, w, f.movesFile, func(text string) (string, error) {
		own, err := notation.MovesSettings(text)
		f.house = f.house.Over(own)
		return text, err
	})
	if err != nil {
		return c, nil, err
	}
	chosen, err := f.choose(ctx, w, args)
	if err != nil {
		return c, nil, err
	}
	if c, err = only(chosen, "a move list is for one deal"); err != nil {
		return c, nil, err
	}
	spare := 0
	if f.notation == "standard" {
		moves, spare, err = notation.StandardMoves(text, c.start())
	} else {
		moves, err = notation.Moves(text)
	}
	if err != nil {
		return c, nil, usagef("%s: %w", fileName(f.movesFile), err)
	} else if spare > 0 {
		fmt.Fprintf(w.Err, "Automatic moves won the game, with %s of the file to spare.\n", english.Counted(spare, "move"))
	}
	return c, moves, nil
}

// readLegal is read, for a command to which an illegal move is bad input. It returns where the moves lead too.
func (f *gameFlags) readLegal(ctx context.Context, w *World, args []string) (chosenDeal, []solitaire.Move, *solitaire.Position, error) {
	c, moves, err := f.read(ctx, w, args)
	if err != nil {
		return c, nil, nil, err
	}
	end := c.start()
	if illegal := end.Replay(moves).Illegal; illegal != nil {
		return c, nil, nil, usagef("%s: %w; check the deal and the house rules, or end the list before that move",
			fileName(f.movesFile), solver.IllegalMoveError{IllegalMove: *illegal})
	}
	return c, moves, end, nil
}
