#!/usr/bin/env bash
# Lints and type-checks the scripts of pages, and the Python that `inspect` exports. It needs a built
# program. The scripts that release 0.1.0 already had are not checked.
# Usage: scripts/check_page_scripts.sh
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Only Debian's own build of Node looks there by itself.
export NODE_PATH=/usr/share/nodejs
scripts=(experiments/cardplay/evolution/pages/series.js experiments/cardplay/inspection/pages/front.js
  experiments/cardplay/review/pages/review.js experiments/cardplay/reports/pages/{advice,comparison}.js
  experiments/cardplay/deckbuilding/pages/deck_map.js experiments/maze/assets/spread.js
  experiments/boids/assets/front.js)
/usr/bin/eslint --format unix --no-eslintrc --config scripts/pages/eslint.json "${scripts[@]}"
/usr/bin/tsc --noEmit --allowJs --checkJs --strict --target es2022 \
  scripts/pages/*.d.ts "${scripts[@]}"

build/evocard inspect --games 0 --python "$scratch/policy.py" >/dev/null
/usr/bin/flake8 --select F "$scratch/policy.py"
/usr/bin/mypy --config-file= --strict --cache-dir /dev/null "$scratch/policy.py"
