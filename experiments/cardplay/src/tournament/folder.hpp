#pragma once

#include "evocard/cardplay/detail/tournament_state.hpp"
#include "evocard/support/detail/checkpoints.hpp"
#include "evocard/support/interrupt.hpp"

namespace evocard::cardplay {

/// The settings and checkpoints of a tournament. Only the first rank touches the files.
class TournamentFolder {
 public:
  /// Makes the folder this tournament's. If it is to be resumed, `state` becomes the saved one.
  TournamentFolder(const cardsim::CardPool& cards, const Tournament& tournament,
                   TournamentState& state);

  void save(const TournamentState& state) const;
  [[nodiscard]] bool interrupted() const { return interrupts_.requested(); }

 private:
  Checkpoints checkpoints_;
  InterruptGuard interrupts_;
};

}  // namespace evocard::cardplay
