package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sfn"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fairdeal/infra/precompute/bucket"
)

// test/lambda runs the whole command against moto, which cannot give a machine a second execution.
func TestARunThatEndedGetsANewExecutionAndOneUnderWayDoesNot(t *testing.T) {
	const executions = "arn:aws:states:us-east-1:1:execution:machine:"
	statuses := map[string]string{"RUN-1": "FAILED", "RUN-2": "ABORTED"}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ ExecutionArn, Name, Input string }
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&request))
		status := statuses[strings.TrimPrefix(request.ExecutionArn, executions)]
		if path.Ext(r.Header.Get("X-Amz-Target")) == ".StartExecution" {
			assert.JSONEq(t, `{"run": "RUN"}`, request.Input)
			statuses[request.Name] = "RUNNING"
		} else if status == "" {
			http.Error(w, `{"__type": "ExecutionDoesNotExist"}`, http.StatusBadRequest)
			return
		}
		fmt.Fprintf(w, `{"status": %q}`, status)
	}))
	defer server.Close()
	s := stack{
		sfn:     sfn.New(sfn.Options{Region: "us-east-1", BaseEndpoint: &server.URL, Credentials: aws.AnonymousCredentials{}}),
		machine: "arn:aws:states:us-east-1:1:stateMachine:machine",
	}
	for range 2 {
		arn, err := s.execute(t.Context(), "RUN")
		require.NoError(t, err)
		assert.Equal(t, executions+"RUN-3", arn)
		assert.Len(t, statuses, 3)
	}
}

func TestFollowingOutlastsCallsThatFail(t *testing.T) {
	const notYet, denied = `{"__type": "ExecutionDoesNotExist"}`, `{"__type": "AccessDeniedException"}`
	const running, succeeded = `{"status": "RUNNING"}`, `{"status": "SUCCEEDED"}`
	follow := func(answers ...string) (left int, err error) {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			if strings.Contains(answers[0], "__type") {
				w.WriteHeader(http.StatusBadRequest)
			}
			fmt.Fprint(w, answers[0])
			answers = answers[1:]
		}))
		s := stack{sfn: sfn.New(sfn.Options{Region: "us-east-1", BaseEndpoint: &server.URL, Credentials: aws.AnonymousCredentials{}})}
		err = s.follow(t.Context(), "arn", bucket.Order{})
		server.Close()
		return len(answers), err
	}
	almostTooMany := slices.Repeat([]string{denied}, maxFailures-1)
	left, err := follow(slices.Concat([]string{notYet, notYet, running}, almostTooMany, []string{running}, almostTooMany, []string{succeeded})...)
	assert.NoError(t, err)
	assert.Zero(t, left)

	left, err = follow(append(almostTooMany, denied, succeeded)...)
	assert.ErrorContains(t, err, "AccessDeniedException")
	assert.ErrorContains(t, err, "the run goes on")
	assert.Equal(t, 1, left)
}
