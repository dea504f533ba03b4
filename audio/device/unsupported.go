//go:build !linux && !darwin && !windows

package device

import (
	"context"
	"errors"
	"runtime"
)

func backends() []backend {
	return []backend{{runtime.GOOS, func(context.Context, *feed) error { return errors.ErrUnsupported }, never}}
}
