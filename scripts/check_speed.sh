#!/usr/bin/env bash
# Counts the instructions of an action of random play, as the difference between 3,000 and 1,000
# games, and fails if they are over the budget. The count does not depend on the machine's load.
# Usage: scripts/check_speed.sh BUDGET [FLAGS OF bench playouts...]
set -euo pipefail
cd "$(dirname "$0")/.."
budget=$1
shift

count() {
  valgrind --tool=callgrind --callgrind-out-file=/dev/null build/evocard bench playouts "$@" 2>&1 |
    awk '/ games, / { actions = $3 } /Collected/ && actions { print actions, $NF }
      END { if (!actions) print "evocard bench playouts played no games" >"/dev/stderr" }'
}

read -r few_actions few_instructions < <(count --games 1000 "$@")
read -r many_actions many_instructions < <(count --games 3000 "$@")
cost=$(((many_instructions - few_instructions) / (many_actions - few_actions)))
echo "$cost instructions an action; the budget is $budget"
((cost <= budget))
