package replay

import (
	"errors"
	"reflect"
	"sync"

	"github.com/fxamacker/cbor/v2"
	"github.com/klauspost/compress/zstd"

	"sstui/game"
)

// A record's body is CBOR, with the names of fields and the ids of values spelled out, packed by Zstandard.
var (
	encoding = must(cbor.EncOptions{ShortestFloat: cbor.ShortestFloat16, TextMarshaler: cbor.TextMarshalerTextString}.EncMode())
	decoding = must(cbor.DecOptions{
		MaxArrayElements: game.MaxThings, MaxMapPairs: 256, IndefLength: cbor.IndefLengthForbidden, TagsMd: cbor.TagsForbidden,
		ExtraReturnErrors: cbor.ExtraDecErrorUnknownField, FieldNameMatching: cbor.FieldNameMatchingCaseSensitive,
		TextUnmarshaler: cbor.TextUnmarshalerTextString, DefaultMapType: reflect.TypeFor[tree](),
	}.DecMode())
)

// All the sessions of a process share one packer, whose tables and buffers are larger than a run.
const packWindow = 256 << 10

var (
	packer = sync.OnceValue(func() *zstd.Encoder {
		return must(zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(packWindow), zstd.WithEncoderCRC(false)))
	})
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		return must(zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxBody)))
	})
)

// must is for a call that fails only if its fixed options are wrong.
func must[T any](made T, err error) T {
	if err != nil {
		panic(err)
	}
	return made
}

// stored is what a body can hold.
type stored interface{ game.State | moves }

func pack[T stored](value *T) ([]byte, error) {
	plain, err := encoding.Marshal(value)
	if err != nil {
		return nil, err
	}
	if len(plain) > maxBody {
		return nil, errLargeRecord
	}
	const usualRatio = 5
	return packer().EncodeAll(plain, make([]byte, 0, len(plain)/usualRatio)), nil
}

func unpack[T stored](r *record, value *T) error {
	plain, err := unpacker().DecodeAll(r.body, nil)
	if errors.Is(err, zstd.ErrDecoderSizeExceeded) {
		return errLargeRecord
	}
	if err == nil {
		plain, err = migrate(plain, r.Kind, migrations[r.Version-1:])
	}
	if err == nil {
		err = decoding.Unmarshal(plain, value)
	}
	if err != nil {
		return damaged("the record of tick %d: %.200s", r.Tick, err)
	}
	return nil
}
