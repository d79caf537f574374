package cli

import (
	"context"
	"errors"
	"os"

	"fairdeal/internal/notation"
)

func fileName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

// readFile parses a file, or standard input for -. What is wrong with the text is the user's fault.
func readFile[T any](ctx context.Context, w *World, path string, parse func(string) (T, error)) (value T, err error) {
	text, err := await(ctx, func() (string, error) { // a named pipe may never open, or never end
		if path == "-" {
			return notation.ReadText(w.In)
		}
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer file.Close() //nolint:errcheck // it was only read
		return notation.ReadText(file)
	})
	if err == nil {
		value, err = parse(text)
	} else if !errors.Is(err, notation.ErrTooLarge) && !errors.Is(err, notation.ErrNotText) {
		return value, err
	}
	if err != nil {
		return value, usagef("%s: %w", fileName(path), err)
	}
	return value, nil
}
