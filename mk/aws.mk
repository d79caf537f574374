FUNCTIONS := daily deal fairness puzzles sitemap
STACK ?= fairdeal
LAMBDA_GOARCH ?= arm64
SAM_PORT ?= 3000
EMULATOR := .tools/bin/aws-lambda-rie

export SAM_CLI_TELEMETRY := 0

# Local runs get dummy credentials, and must never look for real ones.
OFFLINE := AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test AWS_REGION=us-east-1 AWS_DEFAULT_REGION=us-east-1 \
	AWS_ENDPOINT_URL=http://127.0.0.1:9 AWS_EC2_METADATA_DISABLED=true
LOCAL_GOARCH = $(shell go env GOHOSTARCH)
LOCAL_PARAMETERS = --parameter-overrides Architecture=$(subst amd64,x86_64,$(LOCAL_GOARCH)) PublicUrl=http://127.0.0.1:$(SAM_PORT)
SAM_START = $(OFFLINE) sam local start-api --port $(SAM_PORT) $(LOCAL_PARAMETERS) $(SAM_FLAGS)

need_sam = $(call need,sam,install the AWS SAM CLI (brew install aws-sam-cli; or see AWS's SAM guide))
need_docker = @docker info >/dev/null 2>&1 || { echo "This needs a running Docker engine: install and start Docker" >&2; exit 1; }
bootstrap = CGO_ENABLED=0 GOOS=linux GOARCH=$(LAMBDA_GOARCH) go build $(GO_BUILD_FLAGS) -tags lambda.norpc -o "$(2)/bootstrap" ./functions/$(1)

.PHONY: build deploy sam-build-local sam-local test-sam test-lambda bench-lambda lint-templates

build: ## Build the functions and the stack with SAM
	$(need_sam)
	$(OFFLINE) LAMBDA_GOARCH=arm64 sam build

deploy: build ## Deploy to AWS, with PARAMETERS="Name=value ..."
	go run ./infra/deploy -stack $(STACK) $(DEPLOY_FLAGS) $(PARAMETERS)

sam-build-local:
	$(need_sam)
	$(need_docker)
	$(OFFLINE) LAMBDA_GOARCH=$(LOCAL_GOARCH) sam build $(LOCAL_PARAMETERS)

sam-local: sam-build-local ## Serve the real functions with sam local start-api
	$(SAM_START)

test-sam: sam-build-local ## Run the contract suite against sam local start-api
	@$(SAM_START) >.aws-sam/start-api.log 2>&1 & sam=$$!; trap 'kill $$sam; wait $$sam' EXIT; \
		go test -count 1 ./test/contract -url http://127.0.0.1:$(SAM_PORT) -wait 5m || { tail -n 20 .aws-sam/start-api.log; exit 1; }

$(EMULATOR):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/aws/aws-lambda-runtime-interface-emulator/cmd/aws-lambda-rie@v0.0.0-20261030222936-bef5c4ba774d

# The same binaries that SAM builds, for this machine.
.PHONY: local-bootstraps
local-bootstraps: LAMBDA_GOARCH = $(LOCAL_GOARCH)
local-bootstraps: $(EMULATOR)
	$(foreach name,$(FUNCTIONS),$(call bootstrap,$(name),build/$(name)) &&) true

test-lambda: local-bootstraps ## Run the real binaries under Lambda's emulator, with moto as S3 (Linux)
	$(call need,moto_server,install moto with its server extra (pipx install 'moto[server]'))
	go test -count 1 -tags integration ./test/lambda

bench-lambda: local-bootstraps ## Measure cold starts and memory under the emulator (Linux)
	CGO_ENABLED=0 go build $(GO_BUILD_FLAGS) -tags lambda.norpc -o build/bare/bootstrap ./test/lambda/bare
	go test -tags integration -run '^$$' -bench ColdStart -benchtime 1x ./test/lambda

lint-templates: ## Lint the CloudFormation templates
	$(call need,cfn-lint,install it (pipx install cfn-lint))
	$(OFFLINE) cfn-lint template.yaml infra/*.yaml

# SAM's makefile builder calls these.
build-DailyFunction: ; $(call bootstrap,daily,$(ARTIFACTS_DIR))
build-DealFunction: ; $(call bootstrap,deal,$(ARTIFACTS_DIR))
build-FairnessFunction: ; $(call bootstrap,fairness,$(ARTIFACTS_DIR))
build-PuzzlesFunction: ; $(call bootstrap,puzzles,$(ARTIFACTS_DIR))
build-SitemapFunction: ; $(call bootstrap,sitemap,$(ARTIFACTS_DIR))
