package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"

	"github.com/aws/aws-sdk-go-v2/aws"

	"fairdeal/internal/lambdafn/breaker"
)

type deployment struct {
	checkout   fs.FS
	sam        sam
	config     aws.Config
	out        io.Writer
	parameters []string
	unguarded  bool
}

func (d deployment) run(ctx context.Context, build libraries, files files) error {
	before, state, err := d.prepare(ctx, build, files)
	if err != nil {
		return fmt.Errorf("nothing was deployed:\n%w", err)
	}
	// CloudFormation would otherwise start a service that the breaker has stopped.
	filledIn := []string{"FilesPrefix=" + files.prefix(), "Stopped=" + strconv.FormatBool(state.Stopped)}
	if err := d.sam.deploy(slices.Concat(before.addresses(), filledIn, d.parameters)); err != nil {
		return err
	}
	after, err := d.sam.outputs()
	if err != nil {
		return err
	}
	stack := cloud{d.config, after}
	if before == nil { // there was no bucket
		err = stack.upload(ctx, files)
	}
	// The template cannot give the functions the CDN's address, since the CDN depends on them.
	if err == nil && after.bracketed("ConfiguredCdnUrl") != after["CdnUrl"] {
		err = d.sam.deploy(slices.Concat(after.addresses(), filledIn, d.parameters))
	}
	if err == nil {
		err = errors.Join(stack.emptyCache(ctx), stack.deleteOtherFiles(ctx, files))
	}
	if err != nil {
		return fmt.Errorf("the stack is up, but the deploy is not finished: run `make deploy` again: %w", err)
	}
	d.report(ctx, stack, state)
	return nil
}

// prepare does all that comes before a deploy. It returns the stack's outputs, if it has any, and its breaker's state.
func (d deployment) prepare(ctx context.Context, build libraries, files files) (live outputs, state breaker.State, err error) {
	if err := checkFunctions(d.checkout, build); err != nil {
		return nil, state, err
	}
	// Only a stack that is known not to exist goes unguarded; any other doubt stops the deployment.
	switch live, err = d.sam.outputs(); {
	case errors.Is(err, errNoStack), errors.Is(err, errNoOutputs) && d.unguarded:
		return nil, state, nil
	case errors.Is(err, errNoOutputs):
		return nil, state, fmt.Errorf("%w, so its first deploy failed or is still running. If it failed, fix the cause that "+
			"CloudFormation's events give, remove what is left with `%s`, and deploy again. To deploy over it "+
			"instead, add DEPLOY_FLAGS=-unguarded", err, d.sam.deletion())
	case err != nil:
		return nil, state, err
	}
	stack := cloud{d.config, live}
	if state, err = stack.breakerState(ctx); err == nil && !d.unguarded {
		err = guard(stack.live(ctx), build)
	}
	if err == nil {
		err = stack.upload(ctx, files)
	}
	return live, state, err
}

func (d deployment) report(ctx context.Context, stack cloud, state breaker.State) {
	fmt.Fprintln(d.out, "fairdeal is at", stack.stack["Url"])
	if state.Stopped {
		fmt.Fprintf(d.out, "It was stopped at its cap, with $%.2f used in %s. It starts within minutes if MonthlyCapUsd is now more than that, "+
			"and otherwise when the month ends.\n", state.SpentUSD, state.Month)
	}
	const unheard = "nobody will hear of an alarm, or that the service is about to stop at its cap"
	switch confirmed, pending, err := stack.subscribers(ctx); {
	case err != nil:
		fmt.Fprintln(d.out, "Warning: cannot tell whether anyone is subscribed to the alarms:", err)
	case confirmed == 0 && pending > 0:
		fmt.Fprintf(d.out, "Warning: until you confirm the e-mail that AWS has sent, %s.\n", unheard)
	case confirmed == 0:
		fmt.Fprintf(d.out, "Warning: %s. Deploy with PARAMETERS=\"AlarmEmail=you@example.com\".\n", unheard)
	}
}

// addresses returns the parameters from which a stack with these outputs makes its public URL.
func (o outputs) addresses() []string {
	if o == nil {
		return nil
	}
	parameters := []string{"KnownCdnUrl=" + o["CdnUrl"]}
	// A stack from before KnownCdnUrl has its own address in PublicUrl, where it would outlast a change of domain.
	if _, current := o["ConfiguredCdnUrl"]; !current && slices.Contains([]string{o["Url"], o["CdnUrl"]}, o.bracketed("ConfiguredUrl")) {
		parameters = append(parameters, "PublicUrl=")
	}
	return parameters
}

// maxUnzipped is the most that Lambda takes of a function, which AWS calls 250 MB.
const maxUnzipped = 250 << 20

// checkFunctions refuses a function that is too large, as Lambda would only once the deploy is under way. It also refuses
// one that was built with other libraries than the guard is shown.
func checkFunctions(checkout fs.FS, build libraries) error {
	binaries, _ := fs.Glob(checkout, ".aws-sam/build/*/bootstrap") // the pattern is well formed
	if len(binaries) == 0 {
		return errors.New("there are no functions in .aws-sam/build: run `make deploy`, which builds them there")
	}
	for _, binary := range binaries {
		name := path.Base(path.Dir(binary))
		info, err := fs.Stat(checkout, binary)
		if err != nil {
			return err
		} else if info.Size() > maxUnzipped {
			return fmt.Errorf("%s has %d bytes, and Lambda takes %d (250 MB): use smaller libraries; docs/deploy.md says how many seeds fit",
				name, info.Size(), maxUnzipped)
		}
		if program, err := fs.ReadFile(checkout, binary); err != nil {
			return err
		} else if slices.Contains(carriers, name) && !bytes.Contains(program, build.manifest) {
			return fmt.Errorf("%s was built with other libraries than these: run `make deploy`, which builds it with SEEDS", name)
		}
	}
	return nil
}

// carriers are the functions that embed the libraries.
var carriers = []string{"DailyFunction", "DealFunction", "FairnessFunction"}
