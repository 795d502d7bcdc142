package fastio

// Ints reads n integers.
func (r *Reader) Ints(n int) []int {
	if n < 0 {
		r.Reject("count", "0 or more")
	}
	const maxRoom = 1 << 20 // a wrong n should run out of input, not out of memory
	room := n
	if room > maxRoom {
		room = maxRoom
	}
	values := make([]int, 0, room)
	for len(values) < n {
		values = append(values, r.Int())
	}
	return values
}

// Float reads a finite decimal number, such as 3, -0.5 or 1e-9.
func (r *Reader) Float() float64 {
	token := r.plainToken(maxNumber)
	if token == nil {
		token = r.token(maxNumber)
	}
	return r.parseFloat(token, "value")
}

// isDecimal rules out what else ParseFloat takes: NaN, Inf, 0x1p4 and 1_000.
func isDecimal(token []byte) bool {
	for _, c := range token {
		if c > '9' && c != 'e' && c != 'E' {
			return false
		}
	}
	return true
}
