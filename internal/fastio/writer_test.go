package fastio_test

import (
	"errors"
	"io"
	"math"
	"strings"
	"testing"

	"psgo/internal/fastio"
)

func TestWriterStreamsUnlessHeld(t *testing.T) {
	const line = "-9223372036854775808 9223372036854775807\n"
	for _, hold := range []bool{false, true} {
		var dst strings.Builder
		out := fastio.NewWriter(&dst)
		if hold {
			out.Hold()
		}
		for range 5000 {
			out.Ints([]int{math.MinInt64, math.MaxInt64})
			out.Byte('\n')
		}
		if held := dst.Len() == 0; held != hold {
			t.Errorf("Hold %v: %d bytes written before Flush", hold, dst.Len())
		}
		if err := out.Flush(); err != nil || dst.String() != strings.Repeat(line, 5000) {
			t.Errorf("Hold %v: error %v, output %.100q", hold, err, dst.String())
		}
	}
}

func TestFlushReportsAnEarlierError(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	out := fastio.NewWriter(writer)
	out.String(strings.Repeat("x", 1<<20))
	if err := out.Flush(); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
