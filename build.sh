#!/bin/sh
# Sets up .venv, then hands over to Python. `./build.sh --help` lists the commands.
set -eu

root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
python="$root/.venv/bin/python"

fail() {
    echo "build.sh: $1" >&2
    exit 1
}

make_venv() {
    for candidate in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$candidate" -m venv "$root/.venv" ||
                fail "could not make .venv. On Debian and Ubuntu, install python3-venv."
            return
        fi
    done
    fail "needs Python 3.11 or later on PATH."
}

# Install pyproject.toml's dependencies, and the extras named, unless they are there already.
install() {
    stamp="$root/.venv/installed-${1:-base}"
    pins=$(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)
    if [ -x "$python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$pins" ]; then return; fi
    "$python" -m pip --version >/dev/null 2>&1 || make_venv
    echo "Installing the pinned Python packages into .venv" >&2
    (cd "$root" && "$python" -c '
import subprocess, sys, tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
wanted = project["dependencies"] + [p for e in sys.argv[1:] for p in project["optional-dependencies"][e]]
pip = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check", "-q"]
sys.exit(subprocess.call([*pip, "-c", "constraints.txt", *wanted], stdout=sys.stderr))
' "$@") || fail "could not install the Python packages. The first run needs the network."
    echo "$pins" >"$stamp"
}

case "${1:-}" in
test | check | bench)
    install dev
    cd "$root"
    command=$1
    shift
    case $command in
    test) exec "$python" -m tests "$@" ;;
    check) exec "$python" -m tests -m "not slow" "$@" ;;
    bench) exec "$python" -m tests.bench "$@" ;;
    esac
    ;;
*)
    install
    PYTHONPATH="$root" exec "$python" -P -m web "$@"
    ;;
esac
