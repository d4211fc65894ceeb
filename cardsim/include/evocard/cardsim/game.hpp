#pragma once

#include <chrono>
#include <optional>

#include "evocard/cardsim/cards.hpp"
#include "evocard/cardsim/chance.hpp"
#include "evocard/cardsim/detail/state.hpp"
#include "evocard/cardsim/limits.hpp"
#include "evocard/cardsim/move.hpp"

namespace evocard::cardsim {

struct GameOptions {
  bool mulligan = true;
  bool shuffle = true;  ///< Without it, a deck's first card is drawn first.
  int turn_limit = 90;  ///< Reaching this turn is a draw; at most 255.
};

/// A game of Hearthstone. It is a plain value: a copy plays on by itself, and nothing allocates.
/// It holds both hands and decks, so agents get a View instead.
class Game {
 public:
  Game(const CardPool& cards, const Deck& first, const Deck& second, Chance& chance,
       const GameOptions& options = {});
  Game(const CardPool& cards, const detail::State& state) : state_(state), cards_(&cards) {}

  /// Replaces `moves`, which is empty only once the game is over. A minion is listed at the far
  /// right; `places` says where else it may go.
  void legal_moves(MoveList& moves) const;
  /// How many places a move may be given with Move::placed_at: 0 unless it plays a minion.
  [[nodiscard]] int places(Move move) const {
    if (move.kind() != Move::Kind::play) return 0;
    const detail::Player& player = state_.players[state_.active];
    const bool is_minion = cards_->program()[player.hand[move.index()].id].type == CardType::minion;
    return is_minion ? player.row.size() + 1 : 0;
  }

  /// The move must be legal.
  void play(Move move, Chance& chance);

  [[nodiscard]] bool over() const { return state_.outcome != detail::Outcome::undecided; }
  /// Empty while the game goes on, and after a draw.
  [[nodiscard]] std::optional<Side> winner() const {
    switch (state_.outcome) {
      case detail::Outcome::first_wins: return 0;
      case detail::Outcome::second_wins: return 1;
      case detail::Outcome::draw:
      case detail::Outcome::undecided: break;
    }
    return std::nullopt;
  }
  /// The limit that ended the game as a draw; empty if it goes on, or was played to its end.
  [[nodiscard]] std::optional<Limit> limit_reached() const { return state_.limit_reached; }
  [[nodiscard]] Side active() const { return state_.active; }
  /// Counts both players' turns from 1; 0 during the mulligan.
  [[nodiscard]] int turn() const { return state_.turn; }
  /// The time that a card in play allows for a turn. Whoever keeps the clock enforces it.
  [[nodiscard]] std::optional<std::chrono::seconds> turn_time_limit() const {
    if (!state_.with(detail::Trait::short_turns)) return std::nullopt;
    return std::chrono::seconds(15);
  }

  /// What a card in that side's hand, or its hero power, costs now.
  [[nodiscard]] int cost(Side side, const detail::HeldCard& card) const;

  [[nodiscard]] const CardPool& cards() const { return *cards_; }
  [[nodiscard]] const detail::State& state() const { return state_; }

 private:
  friend class View;

  detail::State state_;
  const CardPool* cards_;
};

/// A uniform choice among `moves` and then, for a minion, among its places.
inline Move random_move(const Game& game, const MoveList& moves, Random& random) {
  const Move move = moves[random.below(moves.size())];
  const int places = game.places(move);
  return places > 1 ? move.placed_at(random.below(places)) : move;
}

}  // namespace evocard::cardsim
