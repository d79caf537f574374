WEB_TOOLS := test/web/node_modules/.package-lock.json
WEB_BIN := test/web/node_modules/.bin
NODE_TEST := node --test --test-reporter spec
BROWSER_TESTS := $(wildcard test/web/browser/*.test.js)

# Usage: $(call node_test,names of files in test/web)
node_test = $(NODE_TEST) $(1:%=test/web/%.test.js)

.PHONY: generate npm lint-module lint-js test-js test-js-long test-browser test-firefox test-webkit test-package bench-js bench-advice bench-table screenshots

$(WEB_TOOLS): test/web/package-lock.json
	$(call need,npm,install Node.js 20.19 or later)
	cd test/web && npm ci --no-audit --no-fund

generate: ## Rebuild the served scripts and the coach, after a change to js/ or to a solver or puzzle
	go run ./infra/generate

npm: $(WEB_TOOLS) ## Build the JavaScript package, as dist/fairdeal.tgz
	rm -rf build/npm
	go run ./infra/generate -package build/npm
	$(WEB_BIN)/tsc --project js --noEmit false --declaration --emitDeclarationOnly --outDir build/npm/types
	cp -R build/npm/types/. build/npm/cjs
	mkdir -p dist
	cd build/npm && npm pkg delete scripts && mv "$$(npm pack --silent)" ../../dist/fairdeal.tgz

# A module's main package is built for one platform alone, so `golangci-lint run` passes it over. Only a host
# calls its exports, which `unused` cannot know.
lint: lint-module
lint-module:
	$(call need,golangci-lint,install version 2.12 or later from golangci-lint.run)
	GOOS=wasip1 GOARCH=wasm golangci-lint run --disable unused ./internal/wasm ./internal/wasm/solvers/module ./internal/wasm/puzzles/module

lint-js: $(WEB_TOOLS) ## Lint the JavaScript, and check its types
	$(WEB_BIN)/eslint --config test/web/eslint.config.js js test/web examples
	$(WEB_BIN)/tsc --checkJs --project js
	$(WEB_BIN)/tsc --checkJs --project test/web/tsconfig.json
	$(WEB_BIN)/tsc --checkJs --project js/site/offline

test-js: npm bin/fairdeal ## Test the engine, the coach, the puzzles and a generated client under Node
	$(call node_test,module release arguments selection sealed engine links statistics table-moves dead-ends coach puzzles client)

test-js-long: npm bin/fairdeal ## Play many more games against Go's engine, every stored line, and 100 games of each variant by hints
	GAMES=10 EVERY=1 $(call node_test,engine)
	EVERY=1 $(call node_test,selection)
	GAMES=100 $(call node_test,coach dead-ends)
	FUZZ_SECONDS=60 $(call node_test,links)

test-browser: $(WEB_TOOLS) bin/fairdeal ## Test the pages and the served coach in Chromium
	$(NODE_TEST) --test-concurrency 2 $(BROWSER_TESTS)

test-firefox: $(WEB_TOOLS) bin/fairdeal ## Play the main jobs in Firefox, and run there the browser tests that have [firefox] in their names
	BROWSER=firefox $(call node_test,main-jobs)
	BROWSER=firefox $(NODE_TEST) --test-concurrency 1 --test-name-pattern '\[firefox\]' $$(grep -lF '[firefox]' $(BROWSER_TESTS))

test-webkit: $(WEB_TOOLS) bin/fairdeal ## Play the main jobs in WebKit (Linux)
	$(call need,WebKitWebDriver,install Debian's webkit2gtk-driver)
	$(call need,xvfb-run,install Debian's xvfb and xauth)
	BROWSER=webkit xvfb-run --auto-servernum --server-args '-screen 0 1280x900x24' $(call node_test,main-jobs)

test-package: npm bin/fairdeal ## Install the package in an empty folder, and use it from Node, Vite in Chromium, and TypeScript
	$(call node_test,package example)

bench-js: npm ## Measure the engine and the coach under Node
	node test/web/bench.js

bench-advice: npm ## Measure the coach's advice and fair reviews under Node
	node test/web/bench-advice.js

bench-table: $(WEB_TOOLS) bin/fairdeal ## Measure how long a hint or a review holds up the page, in Chromium
	node test/web/bench-table.js

screenshots: $(WEB_TOOLS) bin/fairdeal ## Save every page, or those in PAGES, on three screens, light and dark, in build/screenshots
	node test/web/screenshots.js build/screenshots $(PAGES)
