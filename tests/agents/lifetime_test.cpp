#include <type_traits>
#include <vector>

#include "agents/table.hpp"
#include "common/catch.hpp"
#include "evocard/agents/beliefs.hpp"

namespace evocard::testing {
namespace {

cardsim::CardPool pool_with_gull() {
  return cardsim::CardPool(
      std::vector<cardsim::CardFile>{{"gull", "minion \"Gull\", cost 1, 3/3"}});
}

cardsim::Game game_of_gulls(const cardsim::CardPool& cards) {
  const cardsim::Deck deck{
      "gulls", cardsim::HeroClass::mage,
      std::vector(30, cards.find_name("Gull").value_or(cardsim::CardId::none))};
  cardsim::Chance chance(1);
  return {cards, deck, deck, chance, {.mulligan = false}};
}

TEST_CASE("a game, a view and an agent outlive the pool that they were made from") {
  cardsim::Game game = game_of_gulls(pool_with_gull());
  CHECK(game.cards().use_count() == 1);
  const cardsim::View view(game_of_gulls(pool_with_gull()), 0);
  CHECK(view.visible().cards().use_count() == 1);
  CHECK(view.visible().mover().hand()[0].card().name == "Gull");

  // Each view has a pool of its own, which is gone before the agent's next decision.
  const auto agent = agents::parse_agent("mcts:iterations=5", pool_with_gull())();
  Random random(1);
  for (int decision = 0; decision < 2; ++decision)
    CHECK(game.is_legal(agent->choose(cardsim::View(game_of_gulls(pool_with_gull()), 0), random)));

  cardsim::Chance chance(2);
  while (!game.over())
    game.play_checked(agent->choose(cardsim::View(game, game.active()), random), chance);
  CHECK(game.winner().has_value());
}

TEST_CASE("owners let go of their cards, and the states of a search hold none") {
  static_assert(std::is_trivially_copyable_v<cardsim::GameState>);
  const cardsim::CardPool cards = pool_with_gull();
  {
    cardsim::Game game = game_of_gulls(cards);
    const std::vector<cardsim::GameState> copies(100, game);
    CHECK(cards.use_count() == 2);
    const cardsim::Game owner(copies.back());
    CHECK(cards.use_count() == 3);
    game = game_from(bare_position(), pool());
    CHECK(cards.use_count() == 2);

    const auto agent = agents::parse_agent("tree", cards)();
    Random random(1);
    agents::sample_game(cardsim::View(owner, 0), random);
    agents::sample_game(cardsim::View(game, 0), random);
  }
  CHECK(cards.use_count() == 1);
  CHECK(pool().use_count() == 0);
}

TEST_CASE("an agent refuses a game with other custom cards") {
  Random random(1);
  const auto agent = agents::parse_agent("tree", pool_with_gull())();
  CHECK_THROWS_WITH(agent->choose(view_from(bare_position(), pool()), random),
                    mentions("other custom cards"));
}

TEST_CASE("a sampled game looks to the viewer as the real one does") {
  cardsim::Chance chance(3);
  Random random(4);
  cardsim::Game game(pool(), nine_decks()[3], nine_decks()[7], chance);
  cardsim::MoveList moves;
  for (game.legal_moves(moves); !moves.empty(); game.legal_moves(moves)) {
    const cardsim::View view(game, game.active());
    const cardsim::Game sampled = agents::sample_game(view, random);
    REQUIRE(position_of(cardsim::View(sampled, game.active())) == position_of(view));
    REQUIRE(legal_move_texts(sampled) == legal_move_texts(game));
    game.play(random_move(game, moves, random), chance);
  }
}

}  // namespace
}  // namespace evocard::testing
