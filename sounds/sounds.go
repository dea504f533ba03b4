// Package sounds embeds the game's samples and music. The program in gen makes them all.
package sounds

import "embed"

//go:generate go run ./gen

// Files holds the WAV and OGG samples, by file name.
//
//go:embed *.wav *.ogg
var Files embed.FS

// Music holds the tracks, each named by its title, in the folder music.
//
//go:embed music/*.ogg
var Music embed.FS
