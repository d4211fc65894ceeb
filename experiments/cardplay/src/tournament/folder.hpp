#pragma once

#include <string>

#include "evocard/cardplay/detail/tournament_state.hpp"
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
  [[nodiscard]] std::string claim() const;
  [[nodiscard]] std::string newest_sound_checkpoint() const;

  const Tournament& tournament_;
  InterruptGuard interrupts_;
};

}  // namespace evocard::cardplay
