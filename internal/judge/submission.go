//go:build submission
// +build submission

package judge

import "psgo/internal/fastio"

// Main runs the solver on standard input and output.
func Main(p Problem) { fastio.RunStdio(p.Run) }
