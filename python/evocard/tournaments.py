"""Tournaments between agents, and their results."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from . import _core, _html
from ._arguments import Path, distinct_labels, optional_path
from ._progress import Progress, reporting
from .agents import AgentLike, name_of, specification_of, threads_for
from .cards import Cards
from .decks import DeckSources, resolve_decks


@dataclass(frozen=True)
class Sprt:
    """A sequential test of whether the first of a pair leads by `elo0` or by `elo1`."""

    elo0: float = 0
    elo1: float = 20
    alpha: float = 0.05
    beta: float = 0.05


class Pair(NamedTuple):
    """The games of two agents, from the side of `a`."""

    a: str
    b: str
    games: int
    wins: int
    losses: int
    draws: int
    score: float
    """Points a game, where a draw is a half. `low` and `high` are its 95% interval."""
    low: float
    high: float
    verdict: str | None
    """Of a sequential test: "elo0", "elo1" or "open"."""


class Rating(NamedTuple):
    """An agent's Elo rating, with its 95% interval."""

    name: str
    elo: float
    elo_low: float
    elo_high: float
    seconds_per_turn: float


class DeckPair(NamedTuple):
    """The score of the deck `a` against the deck `b`, whichever agents played them."""

    a: str
    b: str
    score: float
    low: float
    high: float


class Forfeit(NamedTuple):
    """A game that an `exec:` agent lost by giving no legal move."""

    agent: str
    opponent: str
    game: int
    seed: int
    cause: str


@dataclass(frozen=True, repr=False)
class Standings:
    """The results of a tournament. Each list can be passed to `pandas.DataFrame`."""

    pairs: list[Pair]
    agents: list[Rating]
    decks: list[DeckPair]
    forfeits: list[Forfeit]
    limit_draws: dict[str, int]
    """The games that each of the rules' limits ended."""
    seed: int
    _text: str = field(compare=False)

    def __repr__(self) -> str:
        return self._text.rstrip()

    def _repr_html_(self) -> str:
        has_test = any(pair.verdict for pair in self.pairs)
        heads = ["Agent", "Opponent", "Games", "Won", "Lost", "Drawn", "Score (95% interval)"]
        pairs = [
            [*pair[:6], _html.percent(pair.score, pair.low, pair.high), *[pair.verdict] * has_test]
            for pair in self.pairs
        ]
        ratings = [
            (name, f"{elo:+.0f} ({low:+.0f} to {high:+.0f})", f"{1000 * seconds:.3g}")
            for name, elo, low, high, seconds in sorted(self.agents, key=lambda one: -one.elo)
        ]
        notes = [
            f"{games} games were drawn at {limit}." for limit, games in self.limit_draws.items()
        ]
        notes += [f"{lost.agent} forfeited a game: {lost.cause}" for lost in self.forfeits[:5]]
        return _html.element(
            "div",
            _html.table(heads + ["Test"] * has_test, pairs),
            _html.table(["Agent", "Elo", "Milliseconds a turn"], ratings),
            *(_html.element("p", note) for note in notes),
        )


def _fields(printed: dict[str, Any], names: Iterable[str], **changed: object) -> list[Any]:
    return [changed[name] if name in changed else printed[name] for name in names]


def _standings(printed: str, text: str) -> Standings:
    results = json.loads(printed)
    return Standings(
        [
            Pair(*_fields(pair, Pair._fields, verdict=pair.get("sprt", {}).get("verdict")))
            for pair in results["pairs"]
        ],
        [Rating(*_fields(rating, Rating._fields)) for rating in results["agents"]],
        [DeckPair(*_fields(pair, DeckPair._fields)) for pair in results["decks"]],
        [
            Forfeit(*_fields(game, Forfeit._fields, seed=int(game["seed"])))
            for game in results["forfeits"]
        ],
        results["limit_draws"],
        results["seed"],
        text,
    )


def tournament(
    agents: Iterable[AgentLike] | Mapping[str, AgentLike],
    games: int = 100,
    *,
    decks: DeckSources = None,
    seed: int = 1,
    mirror: bool = False,
    own_decks: bool = False,
    gauntlet: bool = False,
    sprt: Sprt | bool = False,
    mulligan: bool = True,
    turn_limit: int = 90,
    cards: Cards | None = None,
    threads: int | None = None,
    record: Path | None = None,
    html: Path | None = None,
    progress: Progress = True,
) -> Standings:
    """Plays `games` for each two agents, as `evocard tournament` does; see docs/tournaments.md.

    A mapping gives the agents names of your own. The decks are by default the built-in ones. With
    `mirror` both sides get the same deck, and with `own_decks` each agent keeps the deck in its
    place. With `gauntlet` only the first agent meets the others. `sprt` ends a pairing once it is
    settled. `record` and `html` are files to write.

    It uses every core, unless there is a Python agent. An exception of such an agent ends the
    tournament and is raised here, and so is IllegalMove if the agent chooses an illegal move.
    """
    if isinstance(agents, str):
        raise TypeError("agents must be a list of at least two agents")
    entrants = list(agents.values() if isinstance(agents, Mapping) else agents)
    names = map(str, agents) if isinstance(agents, Mapping) else map(name_of, entrants)
    cards, (loaded,) = resolve_decks(cards, decks)
    with reporting(progress, "Playing") as report:
        arguments = {
            "agents": [specification_of(agent, cards) for agent in entrants],
            "names": distinct_labels(names),
            "decks": [deck._list for deck in loaded],
            "games": games,
            "seed": seed,
            "mirror": mirror,
            "own_decks": own_decks,
            "gauntlet": gauntlet,
            "sprt": asdict(Sprt() if sprt is True else sprt) if sprt else None,
            "mulligan": mulligan,
            "turn_limit": turn_limit,
            "threads": threads_for(threads, *entrants),
            "record": optional_path(record),
            "html": optional_path(html),
            "progress": report,
        }
        return _standings(*_core.play_tournament(cards._native, arguments))
