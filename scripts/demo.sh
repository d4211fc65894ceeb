#!/usr/bin/env bash
# Evolves a policy, then lets it and a search that uses it play the baselines.
# Usage: scripts/demo.sh [PROGRAM [FOLDER]]
set -euo pipefail
evocard=${1:-build/evocard}
out=${2:-runs/demo}

echo "== Evolving a policy on the nine competition decks"
"$evocard" evolve --out "$out" --overwrite --generations 12

echo
echo "== The tree alone, MCTS with the tree, and the baselines"
"$evocard" tournament "mcts:iterations=30,policy=$out" "tree:policy=$out" \
  lookahead-2020 lookahead-2019 thesis greedy random \
  --games 36 --mirror --html "$out/tournament.html"

echo
echo "== The tree against the champion of release 0.1.0"
"$evocard" tournament "tree:policy=$out" tree:policy=champion-0.1 --games 1800 --mirror --seed 1001

echo
echo "Open $out/report.html for the evolution, and $out/tournament.html for the tournament."
