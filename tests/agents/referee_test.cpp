#include "evocard/agents/referee.hpp"

#include "common/catch.hpp"

namespace evocard::agents::referee_test {

struct Insistent final : Agent {
  explicit Insistent(cardsim::Move wanted) : move(wanted) {}
  cardsim::Move choose(const cardsim::View& /*view*/, Random& /*random*/) override { return move; }
  cardsim::Move move;
};

TEST_CASE("The referee lets no agent make an illegal move") {
  using cardsim::Move;
  const auto& cards = cardsim::CardPool::built_in();
  const cardsim::Deck wisps{"Wisps", cardsim::HeroClass::mage,
                            std::vector(30, cards.find_name("Wisp").value_or(cardsim::CardId()))};
  const auto moves_made = [&](Move move) {
    Insistent first(move);
    Insistent second(Move::end());
    int made = 0;
    const GameResult result =
        play_game(cards, {{{first, wisps}, {second, wisps}}},
                  {.options = {.mulligan = false}, .before_move = [&](auto&&...) { ++made; }});
    CHECK_THAT(result.forfeit.value_or(""), mentions("chose a move that is not legal: "));
    CHECK(result.winner == 1);
    return made;
  };
  CHECK(moves_made(Move::play(0).placed_at(0)) == 4);  // Until the hand is empty.
  for (const Move move : {Move::play(0).placed_at(1), Move::play(9), Move::power(), Move::pick(0),
                          Move::attack(0).aimed_at(8), Move::end().placed_at(0)})
    CHECK(moves_made(move) == 0);
}

}  // namespace evocard::agents::referee_test
