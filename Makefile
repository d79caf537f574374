# `make help` lists the targets. Those for AWS and for the browser are in mk/.
.DEFAULT_GOAL := help

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
GO_BUILD_FLAGS = -trimpath -ldflags "-s -w -X fairdeal/internal/version.stamped=$(VERSION)"
ADDR ?= 127.0.0.1:3000
FUZZTIME ?= 1m
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
ENGINES = $(addprefix ./internal/engine/,. building clearing klondike freecell yukon spider pyramid tripeaks)

# Usage: $(call need,program,how to get it)
need = @command -v $(1) >/dev/null || { echo "This needs $(1): $(2)" >&2; exit 1; }

.PHONY: help run test test-long test-contract fuzz lint bench install dist clean bin/fairdeal

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  %-18s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

bin/fairdeal:
	CGO_ENABLED=0 go build $(GO_BUILD_FLAGS) -o $@ ./cmd/fairdeal

run: bin/fairdeal ## Serve everything on ADDR
	bin/fairdeal serve --addr $(ADDR)

test: ## Run the Go tests
	go test ./...

test-long: ## Check thousands of puzzle boards, and the solvers on many more positions
	go test -count 1 -timeout 1h -v ./internal/puzzle/queens -run EveryBoard -seeds 10000
	go test -count 1 -timeout 1h -v ./test/noguess -seeds 1000
	go test -count 1 -timeout 1h ./internal/coach $(ENGINES) -effort 20

test-contract: ## Run the contract suite against the service at URL
	@test -n "$(URL)" || { echo "Name the service: make test-contract URL=http://127.0.0.1:3000" >&2; exit 1; }
	go test -count 1 ./test/contract -url $(URL)

# Go 1.26 now and then reports the end of FUZZTIME as a failure, so a target gets two tries. A real failure saves its input,
# on which the second try fails at once.
fuzz: ## Run each fuzz target for FUZZTIME
	@grep -r --include '*_test.go' -o '^func Fuzz[A-Za-z]*' internal infra card seed solitaire | while IFS=' ' read -r file target; do \
		try() { go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1s "./$$(dirname "$$file")"; }; \
		try || try || exit; done

lint: ## Lint the Go code
	$(call need,golangci-lint,install version 2.12 or later from golangci-lint.run)
	golangci-lint run
	golangci-lint run --build-tags fit ./internal/coach $(addprefix ./internal/engine/,building klondike freecell spider)

bench: ## Measure the solvers and reviews, then the handlers and the puzzles
	go test -p 1 -run '^$$' -bench Deals -benchtime 1x $(ENGINES) -shorten
	go test -run '^$$' -bench Review -benchtime 1x -timeout 1h ./solver
	go test -p 1 -run '^$$' -bench . -skip Boards ./internal/service ./internal/puzzle/...
	go test -run '^$$' -bench Boards -benchtime 300x ./internal/service

install: ## Install the command with go install
	CGO_ENABLED=0 go install $(GO_BUILD_FLAGS) ./cmd/fairdeal

dist: ## Build archives and checksums in dist/
	rm -rf dist
	for platform in $(PLATFORMS); do \
		CGO_ENABLED=0 GOOS=$${platform%/*} GOARCH=$${platform#*/} \
		go build $(GO_BUILD_FLAGS) -o dist/fairdeal-$(VERSION)-$${platform%/*}-$${platform#*/}/ ./cmd/fairdeal || exit; done
	go run ./infra/archive dist README.md LICENSE docs

clean: ## Remove what the other targets made
	rm -rf bin build dist .aws-sam .tools test/web/node_modules

include mk/aws.mk mk/web.mk
