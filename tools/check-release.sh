#!/usr/bin/env bash
# Builds the last commit again in a fresh clone, and tries the release as its users would.
# `make check-release` runs this. It builds everything from nothing, so it is not part of CI.
set -euo pipefail
cd "$(dirname "$0")/.."
project=$PWD
FLAKEHOUSE_TOOLCHAIN=$(realpath .toolchain)
export FLAKEHOUSE_TOOLCHAIN

step() { echo "check-release: $*" >&2; }

[[ -z $(git status --porcelain) ]] || { step "commit first: the clone would differ from this folder"; exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Has the command in a folder make, check, draw, pack and play a maze, from another folder.
try_command() (
    flakehouse=$1/flakehouse
    cd "$(mktemp -d "$work/maker.XXXXXX")"
    "$flakehouse" new --seed 1 -o mine.txt
    "$flakehouse" check mine.txt
    "$flakehouse" preview mine.txt -o mine.png
    "$flakehouse" play mine.txt --bot
    for rom in flakehouse flakehouse-simple64; do
        "$flakehouse" pack "$1/$rom.z64" mine.txt --start -o "$rom.z64"
    done
    maker=$PWD
    cd "$project"
    emulate=(cargo run --quiet --package emulator -- run)
    "${emulate[@]}" "$1/flakehouse.z64" --until 'screen: title'
    "${emulate[@]}" "$maker/flakehouse.z64" --until 'screen: play'
    "${emulate[@]}" "$maker/flakehouse-simple64.z64" --until 'screen: play' --mupen64plus

    # A window stays open until it is closed, so this one is stopped when the game is seen to run.
    cd "$maker"
    # Without a sound card ares would wait at a warning, so it gets a dummy one.
    HOME=$maker TMPDIR=$maker SDL_AUDIODRIVER=dummy \
        timeout 120 xvfb-run --auto-servernum "$flakehouse" play mine.txt >play.log 2>&1 &
    until grep --quiet 'screen: play' play.log; do
        kill -0 $! 2>/dev/null || { cat play.log; step "play never reached the maze"; exit 1; }
        sleep 1
    done
    kill $!
    wait $! || true
)

step "building a clone in another folder"
git clone --quiet "file://$project" "$work/another-clone"
make --directory "$work/another-clone" dist
for rom in flakehouse{,-simple64,-selftest}.z64; do
    cmp "build/$rom" "$work/another-clone/build/$rom"
done
step "the ROMs are identical; trying the clone"
try_command "$work/another-clone/build"

step "trying the archive, with the clone gone"
(cd "$work/another-clone/build" && sha256sum --check ./*.tar.gz.sha256)
mkdir "$work/un packed"
tar --extract --strip-components 1 --directory "$work/un packed" --file "$work"/another-clone/build/*.tar.gz
rm -rf "$work/another-clone"
(cd "$work/un packed" && sha256sum --check --quiet SHA256SUMS)
try_command "$work/un packed"
step "passed"
