#!/bin/sh
# Fails with a diff if the screen has changed. With --update, accepts the change.
cd "$(dirname "$0")" || exit
sstui snapshot --scenario testdata/chest.toml --ticks 280 --region 0,3,26,7 --check testdata/chest.txt "$@"
