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
for notice in copyright third-party/{libboost*,libcereal-dev,libcli11-dev,libeigen3-dev,libjs-chart.js}.txt; do
  tar -tzf "$scratch"/packages/*.tar.gz --wildcards "*/share/doc/evocard/$notice" >/dev/null
done
grep -q Blizzard "$scratch/root/usr/share/doc/evocard/copyright"
cp -r examples/library "$scratch/project"
cd "$scratch"

# The installed program, alone and as three ranks on the loopback.
three_ranks=(mpirun --allow-run-as-root --oversubscribe -n 3 --timeout 120 --mca btl self,vader
  --mca oob_tcp_if_include lo)
maze=(root/usr/bin/evocard maze --json --threads 1)
"${maze[@]}" --out alone >alone.json
"${three_ranks[@]}" "${maze[@]}" --out ranks >ranks.json
cmp alone.json ranks.json
diff -r alone ranks

cards=(root/usr/bin/evocard evolve --population 20 --generations 3 --games 12 --threads 1)
"${cards[@]}" --out cards_alone >/dev/null
"${three_ranks[@]}" "${cards[@]}" --out cards_ranks >/dev/null
diff -r cards_alone cards_ranks
games=(root/usr/bin/evocard tournament "mcts:iterations=10,policy=cards_alone" tree greedy --games 8)
"${games[@]}" --csv alone.csv --html alone.html >/dev/null
"${three_ranks[@]}" "${games[@]}" --csv ranks.csv >/dev/null
cmp alone.csv ranks.csv

cmake -S project -B build -G Ninja -DCMAKE_PREFIX_PATH="$scratch/root/usr" --log-level=WARNING
cmake --build build
ctest --test-dir build --output-on-failure

# A project that uses only gp and mcts must not need what the card game depends on.
sed -i -e 's/ COMPONENTS tournament//' -e '/card_agent/d' project/CMakeLists.txt
cmake -S project -B build-core -G Ninja -DCMAKE_PREFIX_PATH="$scratch/root/usr" --no-warn-unused-cli \
  --log-level=WARNING -DCMAKE_DISABLE_FIND_PACKAGE_{Boost,Eigen3,nlohmann_json,ZLIB}=ON
cmake --build build-core --target nim
