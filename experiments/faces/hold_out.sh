#!/usr/bin/env bash
# Grades locating with models that never saw the people they are graded on.
# Usage: experiments/faces/hold_out.sh DATA OUT [FLAGS...]
# DATA holds bioid/ and orl/, the models go to OUT, and FLAGS such as --threads go to every command.
set -euo pipefail
here=$(dirname "$0")
data=$(realpath "${1:?name the folder that holds bioid/ and orl/}")
out=${2:?name a folder for the models}
shift 2
flags=("$@")
faces() { "${EVOCARD:-$here/../../build/evocard}" faces "$@" "${flags[@]}"; }

# The list is model-labelled: it names one half of the photographs, and no person is in both halves.
labels() {
  head -n 1 "$data/bioid/eyes.csv"
  tail -n +2 "$data/bioid/eyes.csv" | grep "$@" -F -f "$here/data/bioid_first_half.txt" |
    sed "s|^|$data/bioid/|"
}
mkdir -p "$out"
labels >"$out/first.csv"
labels --invert-match >"$out/second.csv"

for halves in first:second second:first; do
  seen=${halves%:*} unseen=${halves#*:}
  faces fit --eyes "$out/$seen.csv" "$data"/orl/*/*.pgm --out "$out/$seen.txt"
  for turn in 0 30; do
    echo "== the $unseen half of BioID, turned up to $turn degrees"
    faces grade locate "$out/$unseen.csv" --model "$out/$seen.txt" --turn $turn --repeats 2
  done
done
