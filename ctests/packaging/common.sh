# Sourced by the scripts here, each of which runs the function that its argument names.
set -euo pipefail
shopt -s inherit_errexit

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
# The builds that tests start are no part of the make that started the tests.
unset MAKEFLAGS MFLAGS

fail() {
  echo "$1" >&2
  exit 1
}
