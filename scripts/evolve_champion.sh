#!/usr/bin/env bash
# Evolves the built-in champion; docs/results.md describes the run.
# The champion is FOLDER/champion/best.json.
# Usage: scripts/evolve_champion.sh FOLDER [FURTHER FLAGS OF evolve...]
set -euo pipefail
root=$(dirname "$0")/..
out=$1
shift

listed=$("$root/scripts/training_decks.sh")
mapfile -t decks <<<"$listed"

evolve() {
  "$root/build/evocard" evolve --features "$root/agents/champion-features.txt" \
    --decks "${decks[@]}" --population 400 --games 150 "$@"
}

evolve --out "$out/grown" --max-nodes 300 --generations 44 "$@"
evolve --out "$out/pruned" --start "$out/grown" --max-nodes 240 --generations 16 --seed 2 "$@"
# The run gives my_quests a negative weight, with which it would leave several Quests in the hand.
evolve --out "$out/champion" --start "$out/pruned" --max-nodes 240 --generations 2 --seed 3 \
  --without my_quests "$@"
