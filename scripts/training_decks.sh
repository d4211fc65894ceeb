#!/usr/bin/env bash
# Prints the decks on which the built-in champion and value network train, one a line: the nine, two
# thirds of a table of real decks, and random ones. With --held-out it prints the other third.
set -euo pipefail

codes() { grep -o 'AAE[A-Za-z0-9+/=]*' "$(dirname "$0")/../../shared/decks/real_decks.csv"; }

if [[ ${1:-} == --held-out ]]; then
  codes | awk 'NR % 3 == 0'
  exit
fi
for _ in {1..45}; do echo built-in:classic; done
for _ in 1 2; do codes | awk 'NR % 3 != 0'; done
printf '%s\n' random:101-130 random:standard:101-150 random:wild:101-240
