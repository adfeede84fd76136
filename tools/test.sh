#!/usr/bin/env bash
# The tests of `make test`, or those whose names hold one of the words.
set -euo pipefail

# Cargo runs one test program at a time. The manual's spends minutes in builds that use one core, so it runs beside the rest.
readonly LONGEST=the_manual_examples_run_as_written
readonly LOG=build/manual-test.log

cargo test --workspace --no-run
cargo test --workspace --test manual -- --ignored "$@" >"$LOG" 2>&1 &
status=0
cargo test --workspace --no-fail-fast -- --include-ignored --skip "$LONGEST" "$@" || status=$?
wait $! || status=$?
cat "$LOG"
exit "$status"
