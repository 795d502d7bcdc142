//go:build race

package judgetest

func init() { hasRaceDetector = true }
