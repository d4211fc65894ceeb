#!/usr/bin/env bash
# Runs the `sh` blocks of docs/tutorial.md in one shell, in a temporary folder. A `text` block must
# be part of what the block before it printed, apart from white space; "..." stands for any text.
# Usage: scripts/check_tutorial.sh
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "docs/tutorial.md:$line_number: $1" >&2
  exit 1
}

squeeze() { tr -s '[:space:]' ' '; }

run_commands() {
  printf '%s' "$1"
  trap 'fail "a command of the block that ends here failed"' ERR
  eval "$1" >"$scratch/output" </dev/null
  trap - ERR
  blocks_run=$((blocks_run + 1))
}

check_output() {
  local shown unmatched fragment
  shown=$(squeeze <<<"$1")
  unmatched=" $(squeeze <"$scratch/output") "
  while read -r fragment; do
    [[ -n $fragment ]] || continue
    # The spaces keep a number from matching part of a longer one.
    if [[ $unmatched != *" $fragment "* ]]; then
      cat "$scratch/output" >&2
      fail "the page shows '$fragment', but the commands printed the text above"
    fi
    unmatched=" ${unmatched#*" $fragment "}"
  done <<<"${shown//.../$'\n'}"
}

# The folder stands in for the checkout, so the page's own `./run build` is run too.
mkdir "$scratch/checkout"
cd "$scratch/checkout"
ln -s "$root/build" build
printf '#!/usr/bin/env bash\nexec %q "$@"\n' "$root/run" >run
chmod +x run

line_number=0
blocks_run=0
language=
block=
mapfile -t page <"$root/docs/tutorial.md"
for line in "${page[@]}"; do
  line_number=$((line_number + 1))
  case $language:$line in
    ':```sh' | ':```text')
      language=${line#'```'}
      block=
      ;;
    ':```'* | ':    '*) fail "code must be in an sh or a text block, or it would go unchecked" ;;
    'sh:```')
      run_commands "$block"
      language=
      ;;
    'text:```')
      check_output "$block"
      language=
      ;;
    *) block+=$line$'\n' ;;
  esac
done
[[ -z $language ]] || fail "a block is not closed"
((blocks_run > 0)) || fail "the page has no commands"
echo "The tutorial's $blocks_run blocks of commands print what it shows."
