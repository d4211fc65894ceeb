#pragma once

#include <cmath>
#include <optional>

#include "evocard/connect6/move.hpp"
#include "evocard/gp/genomes.hpp"

namespace evocard::connect6 {

/// Results from one player's side.
struct Tally {
  int wins = 0;
  int losses = 0;
  int draws = 0;

  void add(std::optional<Colour> winner, Colour player) {
    ++(!winner ? draws : *winner == player ? wins : losses);
  }

  [[nodiscard]] int games() const { return wins + losses + draws; }
  [[nodiscard]] double score() const { return (wins + draws / 2.0) / games(); }

  /// Wilson's 95% interval for the score.
  [[nodiscard]] gp::Interval interval() const {
    const double prior = 1.96 * 1.96 / games();
    const double middle = (score() + prior / 2) / (1 + prior);
    const double radius = std::sqrt(prior * (score() * (1 - score()) + prior / 4)) / (1 + prior);
    return {std::max(middle - radius, 0.0), std::min(middle + radius, 1.0)};
  }
};

}  // namespace evocard::connect6
