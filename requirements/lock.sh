#!/usr/bin/env bash
# Locks pyproject.toml's dependencies, with hashes, for every system. Needs uv.
# Arguments go to uv: --upgrade moves every pin, and without it they stay where they can.
set -euo pipefail
cd "$(dirname "$0")/.."

lock() {
  uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --generate-hashes \
    --no-annotate --custom-compile-command requirements/lock.sh --group checkout "$@"
}

lock --output-file requirements/test.txt --extra bench --group test "$@"
lock --output-file requirements/run.txt --constraint requirements/test.txt "$@"
