import math
import pickle

import pytest

import evocard


def first_move(view):
    return view.legal_moves()[0]


def test_a_tournament_has_the_results_of_the_program(program):
    names = ["greedy", "tree", "random"]
    printed = program("tournament", *names, "--games", 30, "--seed", 3, "--mirror", "--sprt")
    results = evocard.tournament(names, 30, seed=3, mirror=True, sprt=True)
    for ours, theirs in zip(results.pairs, printed["pairs"], strict=True):
        assert ours[:-1] == tuple(theirs[key] for key in ours._fields[:-1])
        assert ours.verdict == theirs["sprt"]["verdict"]
    assert [agent.elo for agent in results.agents] == [agent["elo"] for agent in printed["agents"]]
    assert pickle.loads(pickle.dumps(results)) == results


@pytest.mark.parametrize("name", ["random", "greedy", "tree", "mcts:iterations=10"])
def test_a_built_in_agent_plays_the_same_through_python(name):
    class Relay:
        def __init__(self):
            self.choose = evocard.Agent(name)

    direct = evocard.tournament({"a": name, "b": "greedy"}, 8)
    for threads in (1, 3):
        relayed = evocard.tournament({"a": Relay, "b": "greedy"}, 8, threads=threads)
        assert (relayed.pairs, relayed.decks) == (direct.pairs, direct.decks)


def test_a_class_gets_an_object_for_each_game_and_an_object_is_shared():
    made = []

    class Counting:
        def __init__(self):
            made.append(self)

        def __call__(self, view):
            return view.legal_moves()[-1].action

    results = evocard.tournament([Counting, Counting()], 6)
    assert len(made) == 1 + 6
    assert [agent.name for agent in results.agents] == ["Counting", "Counting (2)"]


def test_the_seed_repeats_an_agents_own_chance():
    def wanderer(view):
        return view.random.choice(view.legal_moves())

    runs = [evocard.tournament([wanderer, "random"], 40, threads=threads) for threads in (1, 4)]
    assert runs[0].decks == runs[1].decks
    assert 0 < runs[0].pairs[0].score < 1


@pytest.mark.parametrize("threads", [1, 3])
def test_an_exception_of_an_agent_comes_back_whole(threads):
    class Mine(Exception):
        pass

    error = Mine("in turn", 4)

    def failing(view):
        if view.turn >= 4:
            raise error
        return first_move(view)

    with pytest.raises(Mine) as caught:
        evocard.tournament([failing, "greedy"], 1000, threads=threads)
    assert caught.value is error
    assert caught.traceback[-1].name == "failing"


@pytest.mark.parametrize(
    "agent, error, cause",
    [
        (lambda view: "attack f0 >eh", evocard.IllegalMove, "<lambda>, in turn 0.*mulligan"),
        (lambda view: None, TypeError, "<lambda>.*not NoneType"),
        (7, TypeError, "an agent must be"),
        ("gready", evocard.InputError, "did you mean greedy"),
    ],
)
def test_a_faulty_agent_is_named(agent, error, cause):
    with pytest.raises(error, match=cause):
        evocard.tournament([agent, "greedy"], 2)


def test_a_file_that_cannot_be_written_is_refused_before_the_games(tmp_path):
    def unreached(view):
        raise AssertionError

    with pytest.raises(evocard.InputError, match=tmp_path.name):
        evocard.tournament([unreached, "greedy"], 2, html=tmp_path)
    with pytest.raises(evocard.InputError, match="two outputs"):
        evocard.tournament([unreached, "greedy"], 2, html=tmp_path / "a", record=tmp_path / "a")


def test_an_agent_needs_a_decision_of_its_viewer(positions):
    agent = evocard.Agent("mcts:iterations=10")
    with pytest.raises(evocard.InputError, match="other player's move"):
        agent(positions[0].view(1))
    with pytest.raises(evocard.InputError, match="the game is over"):
        agent(positions[-1].view())
    with pytest.raises(TypeError, match="game.view()"):
        agent(positions[0])


def test_one_agent_advises_in_any_game(positions, custom_deck):
    agent = pickle.loads(
        pickle.dumps(evocard.Agent("mcts:iterations=20", evocard.Policy("my_stats")))
    )
    for game in [*positions[::37], evocard.Game(custom_deck, custom_deck, 1)]:
        if not game.over:
            advice = agent.advise(game.copy().view())
            assert game.is_legal(advice.move)
            assert advice.move == advice.candidates[0].move


def test_a_policy_scores_what_its_formula_says(positions):
    policy = evocard.Policy("threat - enemy_hero", features={"threat": "sum(my_board, health)"})
    for game in positions[::13]:
        view = game.copy().view()
        if game.over:
            assert policy.score(game, game.winner or 0) == (
                -math.inf if game.winner is None else math.inf
            )
            continue
        enemy = view.opponent.hero.health + view.opponent.armor
        assert policy.score(view) == sum(minion.health for minion in view.me.board) - enemy
        assert policy.score(game) == policy.score(view)
        assert list(policy.score_moves(view)) == view.legal_moves()
        assert game.is_legal(policy(view))


def test_a_policy_keeps_its_tables_in_a_file_and_a_pickle(tmp_path):
    champion = evocard.Policy()
    champion.save(tmp_path / "mine.json")
    assert (
        evocard.Policy(tmp_path / "mine.json") == pickle.loads(pickle.dumps(champion)) == champion
    )
    assert evocard.Policy(champion.formula) != champion
    assert champion.front[0].policy.nodes < champion.nodes
    scores = [evocard.tournament([agent, "greedy"], 20).pairs for agent in (champion, "tree")]
    assert scores[0] == scores[1]


def test_a_policy_as_sympy():
    sympy = pytest.importorskip("sympy")
    mine, theirs = sympy.symbols("my_hero enemy_hero", real=True)
    assert evocard.Policy("2 * my_hero - max(enemy_hero, 3)").sympy() == 2 * mine - sympy.Max(
        theirs, 3
    )
    assert evocard.Policy().sympy().free_symbols


def test_agents_with_decks_of_their_own_score_as_in_the_program(program):
    decks = ["MurlocDruid", "RenoKazakusMage"]
    printed = program("tournament", "greedy", "tree", "--games", 30, "--own-decks", *decks)
    results = evocard.tournament(["greedy", "tree"], 30, decks=decks, own_decks=True)
    assert results.pairs[0].score == printed["pairs"][0]["score"]
    assert [agent["deck"] for agent in printed["agents"]] == decks
