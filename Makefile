# Values reach the tools as typed: make must not expand a $ in them, and the
# shell sees them only as variables.
OPTIONS := P URL CMD FOR SEED LIMIT JUDGE_GO FORCE
$(foreach name,$(OPTIONS),$(eval override $(name) := $$(value $(name))))
export $(OPTIONS)
MAKEOVERRIDES :=
MAKEFLAGS += --no-print-directory

# In "make test snake", make would take snake for a second thing to make.
TARGETS := help test lint bench submit copy new samples stress
STRAY := $(filter-out $(TARGETS),$(MAKECMDGOALS))
ifneq ($(and $(STRAY),$(filter $(TARGETS),$(firstword $(MAKECMDGOALS)))),)
$(error name the problem with P=, as in: make $(firstword $(MAKECMDGOALS)) P=$(firstword $(STRAY)))
endif
.PHONY: $(TARGETS)

# Builds a command and becomes it. Unlike go run, this lets a signal reach the
# command, leaves no temporary folder, and keeps the exit status. The meter is
# built with it, so that the command need not link one.
tool = mkdir -p .bin && GOTMPDIR="$$PWD/.bin" GOGC=off GOMEMLIMIT=1GiB go build -race=false -buildvcs=false -ldflags=-w -o .bin/ \
	./internal/cmd/$(1) ./internal/tools/process/meter/... && export PSGO_METER="$$PWD/.bin/meter" && exec .bin/$(1)

STATICCHECK := go run honnef.co/go/tools/cmd/staticcheck@v0.8.2

help:
	@echo 'make test                     run all tests'
	@echo 'make test P=snake             run the submission on each case, with time and memory; also LIMIT'
	@echo 'make submit P=snake           print one checked file for the judge; also JUDGE_GO, LIMIT, FORCE=1'
	@echo 'make copy P=snake             the same, to the clipboard'
	@echo "make new P=name URL='link'    start a problem"
	@echo 'make samples P=name           save the samples and limits of a page that you paste'
	@echo 'make stress P=snake           look for a small counterexample; also CMD, FOR, SEED, LIMIT'
	@echo 'make lint                     gofmt, go vet and staticcheck'
	@echo 'make bench                    speed and memory, as ratios to baselines'

test:
ifeq ($(P),)
	go test ./...
else
	@$(call tool,test) -- "$$P"
endif

lint:
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "gofmt -w $$unformatted" >&2; exit 1; }
	go vet -tags slow ./...
	go vet -tags submission ./internal/fastio ./internal/judge
	$(STATICCHECK) -tags slow ./...
	$(STATICCHECK) -tags submission ./internal/fastio ./internal/judge

bench:
	go test -p 1 -run '^$$' -bench . -benchtime 2s -tags submission ./internal/fastio
	go test -p 1 -run '^$$' -bench . -benchtime 2s ./...
	go test -run '^$$' -bench . -benchtime 15x -tags slow ./internal/tools/e2e

submit:
	@$(call tool,submit) -- "$$P"

copy:
	@$(call tool,submit) -copy -- "$$P"

new:
	@$(call tool,new) "$$P" "$$URL"

samples:
	@$(call tool,samples) "$$P"

stress:
	@$(call tool,stress) -cmd "$$CMD" $${FOR:+-for "$$FOR"} $${SEED:+-seed "$$SEED"} -- "$$P"
