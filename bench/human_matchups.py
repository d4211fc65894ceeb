"""Compares evocard's matchups with people's; see docs/matchups.md.

Usage: human_matchups.py EVOCARD TABLE [FLAG...]

TABLE is a CSV file with the columns archetype, opponent, games, win_rate (in percent) and
most_played_list. The flags go to `evocard matchups`.
"""

import csv
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

Matrix = dict[tuple[str, str], float]


def simulated(evocard: str, lists: dict[str, str], flags: list[str]) -> Matrix:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{name}.txt") for name in lists]
        for file, code in zip(files, lists.values()):
            file.write_text(code)
        command: list[str | Path] = [
            evocard,
            "matchups",
            *files,
            "--decks",
            *files,
            "--known-decks",
            *files,
            "--impact-games",
            "0",
            "--mulligan-games",
            "0",
            "--search-games",
            "0",
            "--json",
            *flags,
        ]
        report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return {
        (deck["name"], matchup["opponent"]): matchup["score"]
        for deck in report["decks"]
        for matchup in deck["matchups"]
    }


def from_both_sides(matrix: Matrix) -> Matrix:
    """Each pairing is measured twice, once for each of its decks."""
    return {(a, b): (score + 1 - matrix[b, a]) / 2 for (a, b), score in matrix.items() if a != b}


def mean_score(matrix: Matrix, deck: str) -> float:
    return statistics.mean(score for (a, _), score in matrix.items() if a == deck)


def main() -> None:
    evocard, table, *flags = sys.argv[1:]
    with open(table, newline="") as file:
        rows = list(csv.DictReader(file))
    lists = {row["archetype"]: row["most_played_list"] for row in rows}
    people = from_both_sides(
        {(row["archetype"], row["opponent"]): float(row["win_rate"]) / 100 for row in rows}
    )
    agents = from_both_sides(simulated(evocard, lists, flags))

    # Both orders of a pairing count, so that the result does not depend on which deck comes first.
    correlation = statistics.correlation(list(people.values()), [agents[key] for key in people])
    error = statistics.mean(abs(agents[key] - people[key]) for key in people)
    print(f"Correlation {correlation:.2f} over {len(people) // 2} pairings,", end=" ")
    print(f"with a mean error of {100 * error:.1f} points.\n\nPeople  Agents")
    for deck in sorted(lists, key=lambda name: mean_score(agents, name) - mean_score(people, name)):
        print(f"{mean_score(people, deck):6.1%}  {mean_score(agents, deck):6.1%}  {deck}")


if __name__ == "__main__":
    main()
