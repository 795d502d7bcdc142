.PHONY: help test lint bench submit copy new stress

# Values reach the tools as typed: make must not expand a $ in them, and the
# shell sees them only as variables.
OPTIONS := P URL CMD FOR SEED LIMIT JUDGE_GO
$(foreach name,$(OPTIONS),$(eval override $(name) := $$(value $(name))))
export $(OPTIONS)
MAKEOVERRIDES :=
MAKEFLAGS += --no-print-directory

help:
	@echo 'make test                     run all tests'
	@echo 'make submit P=snake           print one checked file for the judge; JUDGE_GO=1.24 sets its Go'
	@echo 'make copy P=snake             the same, to the clipboard'
	@echo 'make new P=name URL=link      start a problem from BOJ or Programmers'
	@echo 'make stress P=snake           look for a small counterexample; also CMD, FOR, SEED, LIMIT'
	@echo 'make lint                     gofmt, go vet and staticcheck'
	@echo 'make bench                    speed and memory, as ratios to baselines'

test:
	go test ./...

lint:
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "gofmt -w $$unformatted" >&2; exit 1; }
	go vet ./...
	go run honnef.co/go/tools/cmd/staticcheck@v0.8.2 ./...

bench:
	go test -p 1 -run '^$$' -bench . -benchtime 3s ./...

submit:
	@go run ./internal/cmd/submit -- "$$P"

copy:
	@go run ./internal/cmd/submit -copy -- "$$P"

new:
	@go run ./internal/cmd/new "$$P" "$$URL"

stress:
	@go run ./internal/cmd/stress -cmd "$$CMD" $${FOR:+-for "$$FOR"} $${SEED:+-seed "$$SEED"} $${LIMIT:+-limit "$$LIMIT"} -- "$$P"
