#!/usr/bin/env bash
# Checks a release in the folder given, on Debian, without installing it.
set -euo pipefail
cd "$1"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "smoke.sh: failed: $BASH_COMMAND" >&2' ERR
arch=$(dpkg --print-architecture)

sha256sum --quiet --check SHA256SUMS
tar -xf sstui_*_linux_"$arch".tar.gz -C "$scratch" --strip-components=1
dpkg-deb --extract sstui_*_"$arch".deb "$scratch"
version=$(dpkg-deb --field sstui_*_"$arch".deb Version)
cd "$scratch"

[[ $(./sstui --version) == "sstui version ${version%-*} "* ]]
PATH=$scratch:$PATH examples/snapshots/check.sh
grep -qF '.SS sstui snapshot' man/sstui.1
grep -q '^Go 1' NOTICES
ls LICENSE CHANGELOG.md docs/playing.md completions/{sstui.{bash,fish,ps1},_sstui} >/dev/null

[[ -x usr/bin/sstui ]]
cmp sstui usr/bin/sstui
cmp examples/sstui.service usr/lib/systemd/system/sstui.service
cmp completions/sstui.bash usr/share/bash-completion/completions/sstui
zcmp man/sstui.1 usr/share/man/man1/sstui.1.gz
cmp docs/playing.md usr/share/doc/sstui/docs/playing.md
grep -q '^Go 1' usr/share/doc/sstui/copyright
[[ ! -e etc ]] # the unit is not enabled
