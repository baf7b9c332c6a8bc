#!/usr/bin/env bash
# Sets up what a command needs, then hands over to `canvas-arcade`. Try `./build.sh --help`.
# Three commands exist only in a checkout:
#   test [PYTEST ARGUMENTS]   runs every linter and every test
#   monkey [--help]           sends random input to every screen
#   media                     makes the pictures in the docs from real play
set -euo pipefail

root=$(cd "$(dirname "$0")" && pwd)
venv=$root/.venv
browsers=(chromium chromium-driver firefox-esr)
test_tools=(webkit2gtk-driver xvfb xauth xdotool shellcheck git)

say() { echo "build.sh: $*" >&2; }
has() { command -v "$1" >/dev/null; }

# Installs the missing ones among these packages. Other systems than Debian bring their own.
system_packages() {
  grep -qsx ID=debian /etc/os-release || return 0
  local package missing=() sudo=
  for package in "$@"; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=sudo
  has "${sudo:-apt-get}" || { say "ask someone with root to install: ${missing[*]}" && exit 1; }
  say "installing with ${sudo:+sudo }apt-get: ${missing[*]}"
  $sudo apt-get update -qq >&2 &&
    $sudo env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qy --no-install-recommends "${missing[@]}" >&2
}

# once STAMP INPUTS COMMAND...: runs the command unless it has succeeded for these inputs.
once() {
  local stamp=$1 inputs=$2
  shift 2
  [[ -f $stamp && $(<"$stamp") == "$inputs" ]] && return
  "$@" >&2
  echo "$inputs" >"$stamp"
}

find_python() {
  local python
  for python in python3 python python3.{15..11}; do
    "$python" -c 'import ssl, sys, venv; sys.exit(sys.version_info < (3, 11))' 2>/dev/null &&
      echo "$python" && return
  done
  return 1
}

pip_install() {
  say "installing Python packages into $venv"
  local pip=("$venv/bin/python" -m pip install --quiet --disable-pip-version-check)
  "${pip[@]}" --require-hashes --requirement "$1"
  "${pip[@]}" --no-deps --no-build-isolation --editable "$root"
}

python_packages() {
  local python lock=$root/requirements/$1.txt
  if [[ ! -x $venv/bin/python || ! -f $venv/pip.stamp ]]; then
    find_python >/dev/null || system_packages python3 ca-certificates
    python=$(find_python) || { say "this needs Python 3.11 or later" && exit 1; }
    rm -f "$venv"/*.stamp
    "$python" -m venv --without-pip "$venv"
    "$venv/bin/python" -m ensurepip >/dev/null 2>&1 ||
      "$venv/bin/python" "$root/requirements/get_pip.py" "$lock"
    touch "$venv/pip.stamp"
  fi
  once "$venv/$1.stamp" "$root $(cat "$lock" "$root/pyproject.toml" | cksum)" pip_install "$lock"
}

node_packages() {
  has npm || system_packages npm
  once "$root/node_modules/.stamp" "$(cksum <"$root/package-lock.json")" \
    npm ci --prefix "$root" --silent
}

run_checks() {
  local check failed=()
  cd "$root"
  PATH=$venv/bin:$root/node_modules/.bin:$PATH
  for check in "ruff check" "ruff format --check" mypy "lint-imports --no-logo" eslint \
    "shellcheck build.sh .ci/run $(find requirements web -name '*.sh')" \
    "node .ci/actionlint.mjs .github/workflows/*.yml docs/*.yml"; do
    say "$check"
    $check || failed+=("$check")
  done
  if (($#)); then
    pytest "$@" || failed+=(pytest)
  else # Browser tests wait much of the time, so two cores carry three at once.
    pytest -m "not alone" --numprocesses 3 --dist loadfile --durations 15 || failed+=(pytest)
    pytest -m alone || failed+=("pytest -m alone")
  fi
  ((${#failed[@]} == 0)) || { say "FAILED:$(printf ' [%s]' "${failed[@]}")" && exit 1; }
}

(($#)) || set -- build
case " $* " in
" test "*)
  system_packages "${browsers[@]}" "${test_tools[@]}"
  python_packages test
  node_packages
  run_checks "${@:2}"
  exit
  ;;
" bench "*)
  system_packages "${browsers[@]}"
  python_packages test
  node_packages
  ;;
" monkey "* | " media "*)
  [[ $1 == media ]] || system_packages "${browsers[@]}"
  python_packages test
  exec "$venv/bin/python" -P -m "tools.$1" "${@:2}"
  ;;
*)
  python_packages run
  ;;
esac
exec "$venv/bin/canvas-arcade" "$@"
