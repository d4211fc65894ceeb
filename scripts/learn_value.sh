#!/usr/bin/env bash
# Learns the built-in value network, agents/value.json; docs/results.md describes the run.
# Usage: scripts/learn_value.sh FILE [FURTHER FLAGS OF learn...]
set -euo pipefail
root=$(dirname "$0")/..
listed=$("$root/scripts/training_decks.sh")
mapfile -t decks <<<"$listed"
"$root/build/evocard" learn --decks "${decks[@]}" --games 1200000 --out "$@"
