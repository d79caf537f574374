package solitaire

import (
	"encoding"
	"fmt"
	"strconv"
	"strings"
)

// A ruleField is a field of HouseRules, and the one of Spec that it sets.
type ruleField interface {
	given(*HouseRules) (text string, ok bool)
	inForce(*Spec) string
	set(h *HouseRules, text string) error
	apply(*HouseRules, *Spec)
	diff(spec, standard *Spec, into *HouseRules)
	dropIfLooser(spec, standard *Spec)
}

type typedField[T comparable] struct {
	house  func(*HouseRules) **T
	spec   func(*Spec) *T
	looser func(rule, standard T) bool
}

func (f typedField[T]) given(h *HouseRules) (string, bool) {
	if value := *f.house(h); value != nil {
		return fmt.Sprint(*value), true
	}
	return "", false
}

func (f typedField[T]) inForce(s *Spec) string { return fmt.Sprint(*f.spec(s)) }

func (f typedField[T]) set(h *HouseRules, text string) (err error) {
	value := new(T)
	switch into := any(value).(type) {
	case *int:
		if *into, err = strconv.Atoi(strings.TrimSpace(text)); err != nil {
			err = fmt.Errorf("%.30q is not a whole number", text)
		}
	case *bool:
		if *into, err = strconv.ParseBool(strings.TrimSpace(text)); err != nil {
			err = fmt.Errorf("%.30q is not true or false", text)
		}
	case encoding.TextUnmarshaler:
		err = into.UnmarshalText([]byte(text))
	}
	if err == nil {
		*f.house(h) = value
	}
	return err
}

func (f typedField[T]) apply(h *HouseRules, s *Spec) { *f.spec(s) = **f.house(h) }

func (f typedField[T]) diff(spec, standard *Spec, into *HouseRules) {
	if value := *f.spec(spec); value != *f.spec(standard) {
		*f.house(into) = &value
	}
}

func (f typedField[T]) dropIfLooser(spec, standard *Spec) {
	if f.looser(*f.spec(spec), *f.spec(standard)) {
		*f.spec(spec) = *f.spec(standard)
	}
}
