#include "evocard/agents/value_network.hpp"

#include <cmath>

#include "agents/table.hpp"
#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/agents/agent_name.hpp"
#include "evocard/agents/beliefs.hpp"

namespace evocard::value_network_test {

using namespace cardsim;
using namespace testing;
using agents::ValueInputs;
using agents::ValueNetwork;

const ValueNetwork& built_in() {
  static const ValueNetwork network = agents::load_value_network(agents::built_in_value, pool());
  return network;
}

/// The starts of the turns of a game of `tree`, and its winner.
std::pair<std::vector<GameState>, std::optional<Side>> turns_of_game(Seed seed) {
  static const agents::AgentMaker make = agents::parse_agent("tree", pool());
  std::vector<GameState> turns;
  const auto note = [&](const Game& game, Move /*move*/) {
    if (game.turn() > std::ssize(turns)) turns.push_back(game);
  };
  const auto result = agents::play_game(
      pool(), {{{*make(), nine_decks()[seed % 9]}, {*make(), nine_decks()[seed / 9 % 9]}}},
      {.seed = seed, .before_move = note});
  return {turns, result.winner};
}

TEST_CASE("The built-in value network foresees who wins") {
  double squares = 0;
  int count = 0;
  for (Seed seed = 0; seed < 162; ++seed) {
    const auto [turns, winner] = turns_of_game(seed);
    for (const GameState& game : turns) {
      const Side viewer = count++ % 2;
      squares += std::pow(built_in().win_chance(game, viewer) - (winner == viewer ? 1 : 0), 2);
    }
  }
  CHECK(squares / count < 0.18);
}

TEST_CASE("A value network cannot tell the other player's hand from their deck") {
  const GameState game = turns_of_game(4).first.at(6);
  const Side viewer = game.active();
  const auto with_a_card_exchanged = [&](Side side) {
    const PlayerRef player = game.player(side);
    std::vector deck(player.deck().begin(), player.deck().end());
    GameState changed = game;
    REQUIRE(deck[0] != player.hand()[0].id());
    changed.set_hand_card(side, 0, std::exchange(deck[0], player.hand()[0].id()));
    changed.set_deck(side, deck);
    return built_in().win_chance(changed, viewer);
  };
  const auto unchanged = Approx(built_in().win_chance(game, viewer)).margin(1e-4).epsilon(0);
  CHECK(with_a_card_exchanged(other(viewer)) == unchanged);
  CHECK(with_a_card_exchanged(viewer) != unchanged);
}

TEST_CASE("A value network's gradient is the slope of its log-likelihood") {
  const ValueInputs inputs(turns_of_game(7).first.at(5), 0);
  ValueNetwork network = built_in();
  std::vector<float> gradient(network.weights.size());
  network.add_gradient(inputs, network.forward(inputs), 1, gradient);
  const std::array parts{ValueNetwork::output_at,
                         ValueNetwork::second_bias_at,
                         ValueNetwork::second_rows_at,
                         ValueNetwork::pooled_rows_at,
                         ValueNetwork::fact_rows_at,
                         ValueNetwork::embeddings_at(),
                         gradient.size()};
  for (std::size_t part = 0; part + 1 < parts.size(); ++part) {
    const auto steepest =
        std::ranges::max_element(&gradient[parts[part]], gradient.data() + parts[part + 1], {},
                                 [](float slope) { return std::abs(slope); });
    float& weight = network.weights[steepest - gradient.data()];
    const auto moved_by = [&, usual = weight](float step) {
      weight = usual + step;
      return std::log(network.forward(inputs).chance);
    };
    CAPTURE(part);
    CHECK(*steepest != 0);
    CHECK((moved_by(0.02F) - moved_by(-0.02F)) / 0.04F == Approx(*steepest).epsilon(0.2));
    moved_by(0);
  }
}

TEST_CASE("A value network's file reads back, also with more cards") {
  const std::string text = to_json(built_in(), pool(), {});
  CHECK(agents::parse_value_network(text, pool()).weights == built_in().weights);

  const std::array files{
      CardFile{"new.cards", "class neutral\nminion \"Newcomer\", cost 2, 9/9\n"}};
  const CardPool more(files);
  Position position = bare_position();
  const auto chance_in = [&](const CardPool& cards) {
    return agents::parse_value_network(text, cards).win_chance(game_from(position, cards), 0);
  };
  const float on_an_empty_board = chance_in(pool());
  CHECK(chance_in(more) == on_an_empty_board);
  const Card& newcomer = more[more.find_name("Newcomer").value_or(CardId::none)];
  position.players[0].board.push_back({newcomer.id, 9, 9, 9, 0, {}});
  CHECK(chance_in(more) > on_an_empty_board + 0.05F);
}

TEST_CASE("A wrong value network is refused with the cause") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>(
      {{"{", "not valid JSON"},
       {"[[[[[[1]]]]]]", "not a value network"},
       {R"({"format":"evocard tree"})", "not a value network"},
       {R"({"format":"evocard value network","version":2})", "only version 1"},
       {R"({"format":"evocard value network","version":1})", "needs the tables"},
       {R"({"format":"evocard value network","version":1,"cards":{},"layers":{"bias":[1]}})",
        "'bias' must have 32 numbers"},
       {R"({"format":"evocard value network","version":1,"cards":{},"layers":{"luck":[1]}})",
        "does not know"}}));
  CHECK_THROWS_WITH(agents::parse_value_network(text, pool()), mentions(cause));
}

TEST_CASE("The search takes the built-in network with the champion, and else the policy's score") {
  Position position = bare_position();
  put_in_hand(position.players[0], "Chillwind Yeti");
  const View view = view_from(position, pool());
  const auto score_of = [&](const std::string& options) {
    Random random(1);
    const auto make = agents::parse_agent("mcts:iterations=50" + options, pool());
    return make()->advise(view, random).candidates.front().score;
  };
  const Scratch scratch;
  const std::string copy = scratch.file("value.json", to_json(built_in(), pool(), {}));
  CHECK(score_of("") == score_of(",policy=Champion"));
  CHECK(score_of("") == score_of(",value=" + copy));
  CHECK(score_of("") != score_of(",value=policy"));
  CHECK(score_of(",policy=my_stats") == score_of(",policy=my_stats,value=policy"));
  CHECK(score_of(",policy=my_stats") != score_of(",policy=my_stats,value=built-in:value"));
  CHECK_THROWS_WITH(score_of(",policy=random,value=" + copy), mentions("takes no value"));
  CHECK(agents::agent_files("mcts:value=" + copy) == std::vector<std::filesystem::path>{copy});
}

}  // namespace evocard::value_network_test
