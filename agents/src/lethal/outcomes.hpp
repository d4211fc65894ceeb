#pragma once

#include <cstdint>
#include <vector>

#include "evocard/cardsim/game.hpp"

namespace evocard::agents::lethal {

/// Games that the player to move cannot tell apart, so that one move must serve for them all.
using Worlds = std::vector<cardsim::Game>;

/// A hash of what `side` can see.
std::uint64_t seen_key(const cardsim::Game& game, cardsim::Side side);
/// A hash of that and of what is hidden from it. The order of a deck is no part of either.
std::uint64_t world_key(const cardsim::Game& game, cardsim::Side side);

/// Whether the mover of `actual` sees what `expected` foresaw, in which cards may be blanked.
bool turned_out_as(const cardsim::Game& actual, const cardsim::Game& expected);

/// A card that the search may not play.
inline bool is_blank(const cardsim::detail::HeldCard& card) {
  return card.id == card_id(cardsim::detail::Placeholder::hidden);
}

/// Plays the move with the first of each random choice. Returns whether chance had a say, by such
/// a choice or through the order of the mover's deck.
bool play_first_outcome(cardsim::Game& game, cardsim::Move move);

/// Goes through every way in which one move can turn out: each random choice, and each card that
/// it can draw.
///
/// A kill that needs some card of many is not sure, and one that does not need it should be proved
/// once and not for each. So a card that chance adds to the hand is blanked and, if it was drawn,
/// left in the deck, which makes those outcomes equal. The last few cards of a deck stay real.
class Outcomes {
 public:
  /// The game must outlive this.
  Outcomes(const cardsim::Game& game, cardsim::Move move);

  /// The outcome of the last of each random choice, which is often the least kind.
  [[nodiscard]] const cardsim::Game& last() const { return last_; }

  /// Plays another outcome into `game`; false once there is none. Outcomes may repeat.
  bool next(cardsim::Game& game);

 private:
  /// Counts through the sequences of random choices, as an odometer does.
  class Odometer final : public cardsim::Steering {
   public:
    int choose(int count) override;
    /// False once every sequence has been given.
    bool advance();

   private:
    struct Wheel {
      int value;
      int count;
    };
    std::vector<Wheel> wheels_;
    std::size_t used_ = 0;
  };

  void choose_draws(cardsim::detail::State& state);
  void blank_new_cards(cardsim::Game& game) const;

  const cardsim::Game& before_;
  cardsim::Move move_;
  cardsim::Game last_;
  Odometer odometer_;
  int draws_ = 0;         ///< How many cards of the deck's top are chosen.
  unsigned blanked_ = 0;  ///< A bit for each place in the hand.
  bool is_done_ = false;
};

}  // namespace evocard::agents::lethal
