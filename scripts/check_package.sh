#!/usr/bin/env bash
# Packs a finished build, then uses the .deb as another project would, away from the sources.
# Usage: scripts/check_package.sh [BUILD_FOLDER]
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cpack --config "${1:-build}/CPackConfig.cmake" -B "$scratch/packages" >/dev/null
tar -tzf "$scratch"/packages/*.tar.gz --wildcards '*/bin/evocard' >/dev/null
dpkg-deb --extract "$scratch"/packages/*.deb "$scratch/root"
cp -r examples/library "$scratch/project"
cd "$scratch"

# The installed program, alone and as three ranks on the loopback.
maze=(root/usr/bin/evocard maze --json --threads 1)
"${maze[@]}" --out alone >alone.json
mpirun --allow-run-as-root --oversubscribe -n 3 --timeout 120 --mca btl self,vader \
  --mca oob_tcp_if_include lo "${maze[@]}" --out ranks >ranks.json
cmp alone.json ranks.json
diff -r alone ranks

cmake -S project -B build -G Ninja -DCMAKE_PREFIX_PATH="$scratch/root/usr" --log-level=WARNING
cmake --build build
ctest --test-dir build --output-on-failure
