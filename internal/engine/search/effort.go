package search

import "iter"

// Efforts yields growing efforts, from 1 to the given one. A beam that the meter cuts short finds nothing, and a
// wider one is not always better, so an engine that shortens at each in turn never does worse for more effort.
func Efforts(most int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for effort := 1; yield(effort) && effort < most; {
			if effort *= 4; 2*effort > most {
				effort = most
			}
		}
	}
}
