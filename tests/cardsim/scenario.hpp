#pragma once

#include <deque>
#include <memory>
#include <string>
#include <string_view>

#include "evocard/cardsim/position.hpp"

namespace evocard::cardsim::testing {

constexpr Side first = 0;
constexpr Side second = 1;

/// How one player starts. Cards are listed by name, as in "Fireball, 3 Wisp".
struct Seat {
  HeroClass hero_class = HeroClass::mage;
  std::string hand = {};
  std::string deck = "20 Wisp";  ///< The next draw is first.
  int health = 30;
  int crystals = 10;
};

/// The built-in cards and those of a file called test.cards.
std::unique_ptr<CardPool> pool_with(std::string text);
std::vector<CardId> cards_named(std::string_view list,
                                const CardPool& cards = CardPool::built_in());

/// A game on the first player's turn, to be played and looked at in words.
class Scenario final : private Steering {
 public:
  explicit Scenario(const Seat& mover = {}, const Seat& waiter = {},
                    const CardPool& cards = CardPool::built_in());

  /// Moves in the notation of records, between semicolons, with names for indices:
  /// "Fireball >e0; attack f0 >eh; pick Wisp; end". A card that the mover does not hold is played
  /// for free, and a card to pick is steered into the offer. Throws at an illegal move.
  void play(std::string_view moves);
  [[nodiscard]] bool can(std::string_view move) const;
  /// The outcomes of the next chance events. All others get outcome 0: a hero before its minions,
  /// and the first card of a list.
  void roll(std::initializer_list<int> outcomes) { rolls_ = outcomes; }

  /// "Wisp 1/1, Frog 0/1 taunt"; a minion's sleep is left out.
  [[nodiscard]] std::string board(Side side) const;
  [[nodiscard]] std::string hand(Side side) const;
  [[nodiscard]] std::string deck(Side side) const { return names(player(side).deck); }
  [[nodiscard]] std::string secrets(Side side) const { return names(player(side).secrets); }
  [[nodiscard]] std::string offer() const { return names(position_of(game_).offer); }
  [[nodiscard]] std::string power(Side side) const { return names({player(side).power}); }
  /// "3/2", or nothing.
  [[nodiscard]] std::string weapon(Side side) const;
  [[nodiscard]] int health(Side side) const { return player(side).hero.health; }
  /// Of a card in the mover's hand.
  [[nodiscard]] int cost(std::string_view name) const;
  [[nodiscard]] Position::Player player(Side side) const;
  [[nodiscard]] const Game& game() const { return game_; }

 private:
  int choose(int count) override;
  /// The move that the text names, after dealing its card into `game` if need be.
  static std::optional<Move> prepare(Game& game, std::string_view text);
  void steer_into_offer(std::string_view name);
  [[nodiscard]] std::string names(const std::vector<std::string>& ids) const;

  Game game_;
  Game before_last_move_;
  Move last_move_ = Move::end();
  std::deque<int> rolls_;
};

}  // namespace evocard::cardsim::testing
