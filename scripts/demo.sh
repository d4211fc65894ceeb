#!/usr/bin/env bash
# Evolves a policy, then lets it and a search that uses it play the baselines.
# Usage: scripts/demo.sh [PROGRAM [FOLDER]]
set -euo pipefail
evocard=${1:-build/evocard}
out=${2:-runs/demo}

echo "== Evolving a policy on the nine competition decks"
"$evocard" evolve --out "$out" --overwrite --population 120 --generations 40 --games 90

echo
echo "== The tree alone, MCTS with the tree, and the baselines"
"$evocard" tournament "mcts:iterations=100,policy=$out" "tree:policy=$out" \
  lookahead-2020 lookahead-2019 thesis greedy random \
  --games 54 --mirror --html "$out/tournament.html"

echo
echo "Open $out/report.html for the evolution, and $out/tournament.html for the tournament."
