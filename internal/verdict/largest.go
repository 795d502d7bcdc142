package verdict

import "fmt"

// LargestName is the name of the case that a Suite's Largest makes.
const LargestName = "largest"

const maxLargestMiB = 64

// CallLargest returns the input that a Suite's Largest makes.
func CallLargest(largest func() string) (input string, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("no verdict: the Suite's Largest has panicked: %v", cause)
		}
	}()
	input = largest()
	if len(input) > maxLargestMiB<<20 {
		return "", fmt.Errorf("no verdict: the Suite's Largest has made %d bytes, want at most %d MiB",
			len(input), maxLargestMiB)
	}
	return input, nil
}

// LargestCase returns the case of r.Largest, or none if that is not set.
func (r Rules) LargestCase() ([]Case, error) {
	if r.Largest == nil {
		return nil, nil
	}
	input, err := r.Largest()
	if err != nil {
		return nil, err
	}
	return []Case{{Name: LargestName, Input: input, Want: NoAnswer}}, nil
}
