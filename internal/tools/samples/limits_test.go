package samples

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"psgo/internal/tools/problem"
)

func TestFindLimits(t *testing.T) {
	const boj = "시간 제한\t메모리 제한\t제출\t정답\n"
	for page, want := range map[string]string{
		boj + "0.5 초\t256 MB\t38\t7\n": "time: 0.5 s memory: 256 MB",
		boj + "\n1\u00a0초 (추가 시간 없음) \t1024 MB (하단 참고)\t3\n시간 제한: 9초":        "time: 1 s (추가 시간 없음) memory: 1024 MB",
		boj + "0.25 초 (하단 참고) (추가 시간 없음)\t128 MB":                            "time: 0.25 s (추가 시간 없음) memory: 128 MB",
		boj + "2 초 (하단 참고)\t128 MB (추가 시간 없음)\n2 초 (추가 시간 없음)":               "time: 2 s memory: 128 MB",
		"고르기 스페셜 저지다국어\n" + boj + "2 초\t128 MB":                              "time: 2 s memory: 128 MB 스페셜 저지",
		"고르기 성공스페셜 저지출처\n \n" + boj + "2 초\t128 MB":                          "time: 2 s memory: 128 MB 스페셜 저지",
		"스페셜 저지\n고르기\n" + boj + "2 초\t128 MB\n스페셜 저지\n시간 제한\n":               "time: 2 s memory: 128 MB",
		"time limit per test2 seconds\nmemory limit per test256 megabytes":   "time: 2 s memory: 256 MB",
		"time limit per test\n1 second\nmemory limit per test\n64 megabytes": "time: 1 s memory: 64 MB",
		"제한\n시간 제한: 1000ms\n\n메모리 제한: 80MB":                                  "time: 1 s memory: 80 MB",
		"제한\n• Time Limit: 3000 ms\n• Memory Limit: 96 MiB":                  "time: 3 s memory: 96 MB",
		"제한\nTime Limit: 1000 ms\n\nMemory Limit: 1 GiB":                     "time: 1 s memory: 1024 MB",
		"제한시간: 2000 ms 메모리제한: 16 MB":                                         "time: 2 s memory: 16 MB",
		"time limit per test: 0.75 sec.\nmemory limit per test: 32768 KB":    "time: 0.75 s memory: 32 MB",
		"timer 1초 memory 128MB":         "time: 1 s memory: 128 MB",
		"timer\n1.5초\nmemory\n32MB":     "time: 1.5 s memory: 32 MB",
		"time limit per test15 seconds": "time: 15 s",
		"로봇은 1 초에 한 칸 간다. 128 MB\n시간 제한\nJava 8: 2 초\n메모리 제한\nJava 8: 512 MB\n": "",
	} {
		for _, saved := range []string{page, "\ufeff" + strings.ReplaceAll(page, "\n", "\r\n")} {
			got := FindLimits(newFolder(t, ""), saved).String()
			if strings.Join(strings.Fields(got), " ") != want {
				t.Errorf("%q gives %q", saved, got)
			}
		}
	}
	if got := FindLimits(newFolder(t, placeholder), "시간 제한: 10초"); got != (problem.Limits{}) {
		t.Errorf("a lesson has %v", got)
	}
}

func TestAWholeProgramWithNoLimitsGetsOneLine(t *testing.T) {
	for source, lines := range map[string]int{"": 1, placeholder: 0} {
		p := newFolder(t, source)
		var report strings.Builder
		err := SaveLimits(p, problem.Limits{}, &report)
		_, notSaved := os.Stat(filepath.Join(p.Root, p.LimitsFile()))
		if err != nil || notSaved == nil || strings.Count(report.String(), "\n") != lines {
			t.Errorf("%q gives %q, %v", source, &report, err)
		}
	}
}

func TestWhatIsSavedIsReadBack(t *testing.T) {
	p := newFolder(t, "")
	os.MkdirAll(p.CasesDir(), 0o777)
	saved := problem.Limits{Time: 250 * time.Millisecond, MemoryMB: 128, HasNoExtraTime: true, HasSpecialJudge: true}
	SaveLimits(p, saved, new(strings.Builder))
	if got, err := p.Limits(); got != saved || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSaveLimitsOverwritesNothing(t *testing.T) {
	p := newFolder(t, "")
	os.MkdirAll(p.CasesDir(), 0o777)
	first := problem.Limits{Time: 1500 * time.Millisecond, MemoryMB: 64}
	for _, step := range []struct {
		limits problem.Limits
		says   string
	}{{first, "saved"}, {first, "already"}, {problem.Limits{MemoryMB: 8}, "differs from the page's limits (memory: 8 MB)"}} {
		var report strings.Builder
		err := SaveLimits(p, step.limits, &report)
		text, _ := os.ReadFile(filepath.Join(p.Root, p.LimitsFile()))
		if err != nil || !strings.Contains(report.String(), step.says) || string(text) != "time: 1.5 s\nmemory: 64 MB\n" {
			t.Errorf("got %q, %v, and the file %q", &report, err, text)
		}
	}
}
