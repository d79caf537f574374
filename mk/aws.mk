FUNCTIONS := daily deal fairness puzzles sitemap breaker
STACK ?= fairdeal
LAMBDA_GOARCH ?= arm64
SAM_PORT ?= 3000
EMULATOR := .tools/bin/aws-lambda-rie

export SAM_CLI_TELEMETRY := 0

# SEEDS names a directory of your own corpus versions. The deploy command reads it, and so does the make that SAM runs.
export SEEDS
OVERLAY := build/overlay/overlay.json

# Local runs get dummy credentials, and must never look for real ones.
OFFLINE := AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test AWS_REGION=us-east-1 AWS_DEFAULT_REGION=us-east-1 \
	AWS_ENDPOINT_URL=http://127.0.0.1:9 AWS_EC2_METADATA_DISABLED=true
LOCAL_GOARCH = $(shell go env GOHOSTARCH)
LOCAL_PARAMETERS = --parameter-overrides Architecture=$(subst amd64,x86_64,$(LOCAL_GOARCH)) PublicUrl=http://127.0.0.1:$(SAM_PORT)
SAM_START = $(OFFLINE) sam local start-api --port $(SAM_PORT) $(LOCAL_PARAMETERS) $(SAM_FLAGS)

need_sam = $(call need,sam,install the AWS SAM CLI (brew install aws-sam-cli; or see AWS's SAM guide))
need_docker = @docker info >/dev/null 2>&1 || { echo "This needs a running Docker engine: install and start Docker" >&2; exit 1; }
lambda_build = CGO_ENABLED=0 GOOS=linux GOARCH=$(LAMBDA_GOARCH) go build $(GO_BUILD_FLAGS) -tags lambda.norpc
bootstrap = $(lambda_build) -overlay $(OVERLAY) -o "$(2)/bootstrap" ./functions/$(1)
worker = $(lambda_build) -o $(1)/bootstrap ./infra/precompute/worker

.PHONY: overlay build deploy deploy-precompute sam-build-local sam-local test-sam test-lambda bench-lambda lint-templates

overlay:
	go run ./infra/deploy -overlay $(OVERLAY)

build: overlay ## Build the functions and the stack with SAM
	$(need_sam)
	$(OFFLINE) LAMBDA_GOARCH=arm64 sam build

deploy: build ## Deploy to AWS, with PARAMETERS="Name=value ..." and your own libraries in SEEDS
	go run ./infra/deploy -stack $(STACK) $(DEPLOY_FLAGS) $(PARAMETERS)

deploy-precompute: LAMBDA_GOARCH = arm64
deploy-precompute: ## Deploy the optional stack that makes libraries on Step Functions
	$(need_sam)
	$(call worker,build/precompute-arm64)
	sam deploy --template-file infra/precompute/template.yaml --config-file "$(CURDIR)/samconfig.toml" \
		--stack-name $(STACK)-precompute $(if $(PARAMETERS),--parameter-overrides $(PARAMETERS))

sam-build-local:
	$(need_sam)
	$(need_docker)
	$(OFFLINE) LAMBDA_GOARCH=$(LOCAL_GOARCH) sam build $(LOCAL_PARAMETERS)

sam-local: sam-build-local ## Serve the real functions with sam local start-api
	$(SAM_START)

test-sam: sam-build-local ## Run the contract suite against sam local start-api
	@$(SAM_START) >.aws-sam/start-api.log 2>&1 & sam=$$!; trap 'kill $$sam; wait $$sam' EXIT; \
		go test -count 1 ./test/contract -url http://127.0.0.1:$(SAM_PORT) -no-cdn -wait 5m || { tail -n 20 .aws-sam/start-api.log; exit 1; }

$(EMULATOR):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/aws/aws-lambda-runtime-interface-emulator/cmd/aws-lambda-rie@v0.0.0-20261030222936-bef5c4ba774d

# The same binaries that SAM builds, for this machine.
.PHONY: local-bootstraps
local-bootstraps test-lambda: LAMBDA_GOARCH = $(LOCAL_GOARCH)
local-bootstraps: $(EMULATOR) overlay
	$(foreach name,$(FUNCTIONS),$(call bootstrap,$(name),build/$(name)) &&) true

test-lambda: local-bootstraps ## Run the real binaries under Lambda's emulator, with moto as AWS (Linux)
	$(call need,moto_server,install moto with its server extra (pipx install 'moto[server]'))
	$(call worker,build/precompute-worker)
	go build -o build/precompute ./infra/precompute
	go test -count 1 -tags integration ./test/lambda

bench-lambda: local-bootstraps ## Measure cold starts and memory under the emulator (Linux)
	CGO_ENABLED=0 go build $(GO_BUILD_FLAGS) -tags lambda.norpc -o build/bare/bootstrap ./test/lambda/bare
	go test -tags integration -run '^$$' -bench ColdStart -benchtime 1x ./test/lambda

lint-templates: ## Lint the CloudFormation templates
	$(call need,cfn-lint,install it (pipx install cfn-lint))
	$(OFFLINE) cfn-lint template.yaml infra/*.yaml infra/precompute/template.yaml

# SAM's makefile builder calls these.
build-DailyFunction: overlay ; $(call bootstrap,daily,$(ARTIFACTS_DIR))
build-DealFunction: overlay ; $(call bootstrap,deal,$(ARTIFACTS_DIR))
build-FairnessFunction: overlay ; $(call bootstrap,fairness,$(ARTIFACTS_DIR))
build-PuzzlesFunction: overlay ; $(call bootstrap,puzzles,$(ARTIFACTS_DIR))
build-SitemapFunction: overlay ; $(call bootstrap,sitemap,$(ARTIFACTS_DIR))
build-BreakerFunction: overlay ; $(call bootstrap,breaker,$(ARTIFACTS_DIR))
