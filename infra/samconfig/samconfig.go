// Package samconfig finds the AWS account to which `sam deploy` sends a stack.
package samconfig

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/config"
	"go.yaml.in/yaml/v3"
)

// An Account is where `sam deploy` puts a stack. What is empty comes from the environment.
type Account struct{ Profile, Region string }

// Config returns the settings with which the AWS SDK reaches the account.
func (a Account) Config(ctx context.Context) (aws.Config, error) {
	return config.LoadDefaultConfig(ctx, config.WithSharedConfigProfile(a.Profile), config.WithRegion(a.Region))
}

// Read reads the first of SAM's configuration files, as `sam deploy` does. SAM's other commands skip the
// deploy section, and would look for the stack somewhere else.
func Read(checkout fs.FS) (Account, error) {
	for _, name := range []string{"samconfig.toml", "samconfig.yaml", "samconfig.yml"} {
		text, err := fs.ReadFile(checkout, name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return Account{}, err
		}
		var file struct {
			Default struct{ Global, Deploy struct{ Parameters Account } }
		}
		unmarshal := yaml.Unmarshal
		if strings.HasSuffix(name, ".toml") {
			unmarshal = toml.Unmarshal
		}
		if err := unmarshal(text, &file); err != nil {
			return Account{}, fmt.Errorf("%s: %w", name, err)
		}
		global, deploy := file.Default.Global.Parameters, file.Default.Deploy.Parameters
		return Account{cmp.Or(deploy.Profile, global.Profile), cmp.Or(deploy.Region, global.Region)}, nil
	}
	return Account{}, nil
}
