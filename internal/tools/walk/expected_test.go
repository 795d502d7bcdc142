//go:build slow

// This file is the section References of testdata/README.md once more, for the parts of a mix.
// It runs nothing, and shares no code with the walk.

package walk

// A result is what a walk says of a solution.
type result string

const (
	passes    result = "passes"
	isRefuted result = "is refuted"
	isUnknown result = "gets no verdict"
)

func rightly(n int) int { return n }
func wrongly(n int) int { return min(n, 49) }

// An input is a number, and the place of the part that it is from.
type input struct{ n, from int }

// inputs are in the order of the walk. Each is one that the wrong solution gets wrong.
func (m mix) inputs() (inputs []input) {
	numbers := map[string]int{"singlegen": 5000, "find": 60, "Generate": 50, "small generator": 50, "large generator": 1000}
	for _, place := range []int{singlePart, findPart, generatePart, generatorPart} {
		if m[place] != "" {
			inputs = append(inputs, input{n: numbers[m[place]], from: place})
		}
	}
	return inputs
}

// answer is what the reference in a place prints, if it can answer.
func (m mix) answer(place int, in input) (printed int, canAnswer bool) {
	isLarge := in.n > 99
	switch m[place] {
	case "right brute force", "right file":
		return in.n, true
	case "capped brute force", "capped file":
		return wrongly(in.n), true
	case "crashing brute force", "crashing file":
		return in.n, !isLarge
	case "slow brute force":
		return in.n, in.from == findPart || in.from == generatePart
	case "masked brute force":
		if isLarge {
			return 0, true
		}
		return in.n, true
	}
	return 0, false
}

func (m mix) isFit(place int) bool {
	_, canAnswer := m.answer(place, input{n: 1, from: generatePart})
	return canAnswer
}

// expected returns the first failure, but no verdict if any case that is run has none.
func (m mix) expected(solve func(n int) int) result {
	if m[filePart] != "" && !m.isFit(filePart) && !m.isFit(bruteForcePart) {
		return isUnknown
	}
	soFar := passes
	for _, in := range m.inputs() {
		isGenerated := in.from == generatePart || in.from == generatorPart
		if isGenerated && soFar != passes {
			break
		}
		switch m.expectedOn(in, solve(in.n)) {
		case isUnknown:
			return isUnknown
		case isRefuted:
			soFar = isRefuted
		}
	}
	return soFar
}

func (m mix) expectedOn(in input, output int) result {
	fromFile, fileAnswers := m.answer(filePart, in)
	fromBrute, bruteAnswers := m.answer(bruteForcePart, in)
	isForBrute := in.from == generatePart || (in.from == findPart && output != in.n)
	switch {
	case fileAnswers && output != fromFile:
		return isRefuted
	case fileAnswers && bruteAnswers && isForBrute && output != fromBrute:
		return isUnknown
	case fileAnswers:
		return passes
	case bruteAnswers && output != fromBrute:
		return isRefuted
	case bruteAnswers:
		return passes
	case m[filePart] == "" && m[bruteForcePart] == "misfit brute force": // alone, it is checked only after a failure
		if output == wrongly(in.n) {
			return passes
		}
		return isUnknown
	}
	return m.expectedWithNoAnswer(in)
}

func (m mix) expectedWithNoAnswer(in input) result {
	hasReference := m[filePart] != "" || m[bruteForcePart] != ""
	switch {
	case in.from == findPart:
		return isUnknown
	case in.from == singlePart || !hasReference:
		return passes
	case m.isFit(filePart): // it must answer each generated input
		return isUnknown
	case m[generatePart] != "" || in.n <= 99: // another generated input has been compared, such as 49
		return passes
	}
	return isUnknown
}
