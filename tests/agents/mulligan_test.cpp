#include "agents/table.hpp"
#include "common/catch.hpp"

namespace evocard::mulligan_test {

using namespace cardsim;
using namespace testing;

/// The first player's opening hand, with the first built-in deck behind it.
Position opening_with(const std::vector<std::string>& hand, const CardPool& cards = pool()) {
  Position position = bare_position();
  position.turn = 0;
  for (Position::Player& player : position.players) {
    player.mana = player.crystals = 0;
    player.deck.clear();
    for (const CardId card : nine_decks().front().cards) player.deck.push_back(pool()[card].id);
  }
  for (const std::string& name : hand) {
    const Card& card = cards[cards.find_name(name).value_or(CardId::none)];
    position.players[0].hand.push_back({card.id, card.cost, {}, {}, {}});
  }
  return position;
}

TEST_CASE("Mulligan advice is the same under every seed, and scores every choice") {
  const auto [keeper, agent] = GENERATE(
      table<std::string, std::string>({{"Fiery War Axe", "mcts:iterations=100,value=policy"},
                                       {"N'Zoth's First Mate", "mcts:iterations=100"}}));
  const View view =
      view_from(opening_with({keeper, "Sylvanas Windrunner", "Patches the Pirate"}), pool());
  const agents::AgentMaker maker = agents::parse_agent(agent, pool());
  Random first_stream(0);
  const agents::Advice first = maker()->advise(view, first_stream);
  CHECK(move_text(view.visible(), first.move) == "mulligan 1 2");
  REQUIRE(first.candidates.size() == 8);
  CHECK(first.candidates.front().score < 1.0);
  CHECK(first.candidates.front().score > first.candidates.back().score);
  CHECK(first.candidates.back().score > 0.0);
  for (Seed seed = 1; seed <= 3; ++seed) {
    Random random(seed);
    CHECK(maker()->choose(view, random) == first.move);
    CHECK(maker()->advise(view, random).candidates.front().score == first.candidates.front().score);
  }
}

TEST_CASE("Games overrule the mulligan's rule of thumb") {
  const std::array files{CardFile{"opening.cards", R"(class neutral
spell "Slow Doom", cost 4
  cast: damage(opponent, 99)
)"}};
  const CardPool cards(files);
  const View view = view_from(opening_with({"Slow Doom", "Deathwing"}, cards), cards);
  Random random(1);
  const Move move = agents::parse_agent("mcts:iterations=600", cards)()->choose(view, random);
  CHECK(move_text(view.visible(), move) == "mulligan 1");
}

}  // namespace evocard::mulligan_test
