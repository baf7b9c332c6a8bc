#!/usr/bin/env bash
# Pins the tools that the recipe installs, with the hashes of every system's files. Needs uv.
set -euo pipefail
cd "$(dirname "$0")"

lock() {
  printf '%s\n' "${@:2}" | uv pip compile - --quiet --universal --python-version 3.11 --no-deps \
    --generate-hashes --no-annotate --custom-compile-command web/runtime/lock.sh --output-file "$1"
}

lock tools.txt ziglang==0.17.1 certifi python-debian rjsmin unidiff
lock tools-verifier.txt pysequoia
lock tools-generators.txt cffi==2.1.1 cython==3.3.0 pycparser
