#!/usr/bin/env bash
# Runs the tests of the last commit at the lower bounds of pyproject.toml. Arguments go to pytest.
# It needs uv. All that it builds goes in $CONQUIAN_WORK, so the checkout's environment and lock stay as they are.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
work=${CONQUIAN_WORK:-${TMPDIR:-/tmp}/conquian-lowest}

mkdir -p "$work"
cd "$work"
rm -rf source
mkdir source
git -C "$checkout" archive HEAD | tar -x -C source
cd source

# Only the product's own dependencies go down. The tools have no bounds to prove.
uv pip compile --quiet --python-version 3.11 --resolution lowest-direct --no-deps pyproject.toml -o ../lowest.txt
uv venv --quiet --clear --python 3.11 ../environment
uv pip install --quiet --python ../environment --constraints ../lowest.txt --group dev --editable .
grep '^[a-z]' ../lowest.txt
../environment/bin/python -m pytest "$@"
