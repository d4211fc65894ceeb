#include "agents/table.hpp"
#include "common/catch.hpp"
#include "turn_search.hpp"

using namespace evocard;
using namespace evocard::testing;

TEST_CASE("The search finds a kill that starts with a move its policy dislikes") {
  cardsim::Position position = bare_position();
  auto& [me, enemy] = position.players;
  me.mana = 2;
  put_on_board(me, "Amani Berserker");
  enemy.hero.health = 5;
  const std::string agent =
      GENERATE("mcts:iterations=300", "mcts:policy=random,iterations=300",
               "mcts:iterations=300,threads=2", "mcts:iterations=300,nodes=3");
  put_on_board(enemy, "War Golem");
  me.hero.health = 7;
  CAPTURE(agent);
  CHECK(chosen_move(agent, position) == "power >f0");
}

TEST_CASE("A long search sees a win that lies beyond its horizon, and a short one only if asked") {
  // Five draws of fatigue deal 15, and the enemy draws first. The policy is blind to all but a
  // kill.
  cardsim::Position position = bare_position();
  auto& [me, enemy] = position.players;
  me.deck.clear();
  enemy.deck.clear();
  me.hero.health = 15;
  enemy.hero.health = 16;
  const auto hits_the_enemy = [&](const std::string& options) {
    return chosen_move("mcts:policy=0," + options, position) == "power >eh";
  };
  CHECK(hits_the_enemy("iterations=2000"));
  CHECK(hits_the_enemy("iterations=100,outcome=0.5"));
  CHECK_FALSE(hits_the_enemy("iterations=100"));
  CHECK_FALSE(hits_the_enemy("iterations=2000,outcome=0"));
}

TEST_CASE("Only a long search gives one decision most of the turn's time") {
  using agents::settings_for_budget;
  CHECK(settings_for_budget(0, 49).share == 0.4F);
  CHECK(settings_for_budget(0, 50).share == 0.8F);
  CHECK(settings_for_budget(100, 1000).share == 0.4F);
}

TEST_CASE("A number of iterations repeats exactly, on any number of the agent's threads") {
  const char* const agent = GENERATE("mcts:iterations=30", "mcts:iterations=30,threads=3",
                                     "mcts:iterations=30,threads=3,outcome=0.5");
  const auto moves_of_a_game = [&] {
    const agents::AgentMaker make = agents::parse_agent(agent, pool());
    std::vector<std::uint32_t> moves;
    agents::play_game(pool(), {{{*make(), nine_decks()[0]}, {*make(), nine_decks()[3]}}},
                      {.seed = 5, .before_move = [&](const cardsim::Game&, cardsim::Move move) {
                         moves.push_back(move.bits());
                       }});
    return moves;
  };
  CHECK(moves_of_a_game() == moves_of_a_game());
}

TEST_CASE("Every move of the search is legal") {
  const agents::AgentMaker make = agents::parse_agent("mcts:iterations=20", pool());
  const auto check_legal = [](const cardsim::Game& game, cardsim::Move move) {
    REQUIRE(parse_move(game, move_text(game, move)) == move);
  };
  for (std::size_t game = 0; game < 9; ++game) {
    agents::play_game(pool(), {{{*make(), nine_decks()[game]}, {*make(), nine_decks()[8 - game]}}},
                      {.seed = game, .before_move = check_legal});
  }
}

TEST_CASE("A search that has no time makes the policy's move, without any iteration") {
  cardsim::Position position = bare_position();
  put_in_hand(position.players[0], "Chillwind Yeti");
  const cardsim::View view = view_from(position, pool());
  const agents::DeckPrior prior(pool());
  agents::SearchSettings settings = agents::settings_for_budget(0, 1);
  settings.policy.emplace(agents::load_policy("my_stats"));
  agents::TurnSearch search(settings);
  const auto edges = search.run(agents::Beliefs(prior, view), true,
                                {100, std::chrono::steady_clock::time_point()}, 1);
  CHECK(std::ranges::all_of(edges, [](const auto& edge) { return edge.visits == 0; }));
  CHECK(move_text(view.visible(), agents::TurnSearch::best(edges)) == "play 0");
}

TEST_CASE("The threads of a search add to one tree") {
  cardsim::Position position = bare_position();
  put_in_hand(position.players[0], "Chillwind Yeti");
  Random random(1);
  const auto make = agents::parse_agent("mcts:iterations=100,threads=3", pool());
  int visits = 0;
  for (const auto& candidate : make()->advise(view_from(position, pool()), random).candidates)
    visits += candidate.visits;
  CHECK(visits == 300);
}

TEST_CASE("The value network makes the search stronger") {
  CHECK(mirror_score("mcts:iterations=40", "mcts:iterations=40,value=policy", 45) > 0.52);
}

TEST_CASE("Search is stronger than its policy alone") {
  CHECK(mirror_score("mcts:iterations=60", "tree", 54) > 0.55);
}
