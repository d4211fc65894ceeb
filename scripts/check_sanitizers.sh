#!/usr/bin/env bash
# Runs the rules and the readers of files under AddressSanitizer and UBSan, and the executor under
# ThreadSanitizer. Only the test programs that these need are built.
# Usage: scripts/check_sanitizers.sh
set -euo pipefail
cd "$(dirname "$0")/.."

# build PRESET TARGET...
build() {
  cmake --preset "$1" --log-level=WARNING -DEVOCARD_PROBLEMS='cardplay;faces' >/dev/null
  cmake --build "build-$1" --parallel "$(nproc)" --target "${@:2}"
}

# With --warn NoTests, a filter that matches no test is a failure.
build asan test_cardsim test_readers
build-asan/tests/test_cardsim --warn NoTests '~[slow]~[.]'
build-asan/tests/sanitizers/test_readers

# GCC 12's ThreadSanitizer cannot start under the address randomisation of recent kernels.
build tsan test_support
threaded=(setarch -R build-tsan/tests/test_support --warn NoTests --filenames-as-tags)
"${threaded[@]}" '[#executor_test],[#executor_ordering_test]~[.]'
if report=$("${threaded[@]}" '[deliberate_race]' 2>&1) || [[ $report != *'ThreadSanitizer: data race'* ]]; then
  printf '%s\nThreadSanitizer did not report the deliberate race.\n' "$report" >&2
  exit 1
fi
echo "ThreadSanitizer reported the deliberate race, as it must."
