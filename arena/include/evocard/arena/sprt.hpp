#pragma once

#include <string>
#include <string_view>

#include "evocard/arena/paired_score.hpp"

namespace evocard::arena {

/// A sequential probability ratio test of whether a player leads by `elo0` or by `elo1`. Ask for
/// its verdict after each pair of games, and stop at the first that is not `open`.
struct Sprt {
  double elo0 = 0;
  double elo1 = 20;
  double alpha = 0.05;  ///< The chance of deciding for elo1 when elo0 is true.
  double beta = 0.05;   ///< The chance of the opposite mistake.

  bool operator==(const Sprt&) const = default;

  /// Checkpoints store these numbers.
  enum class Verdict { open = 0, elo0 = 1, elo1 = 2 };

  /// Throws InputError unless elo0 is below elo1, and both chances lie between 0 and a half.
  void validate() const;

  /// Of elo1 over elo0. The test ends when this reaches either bound.
  [[nodiscard]] double log_likelihood_ratio(const PairedScore& score) const;
  [[nodiscard]] double lower_bound() const;
  [[nodiscard]] double upper_bound() const;
  [[nodiscard]] Verdict verdict(const PairedScore& score) const;

  /// Why a match that ended with this score stopped, in words: "stopped after 106 games, ...".
  [[nodiscard]] std::string explain(const PairedScore& score) const;
};

/// "open", "elo0" or "elo1".
std::string_view name_of(Sprt::Verdict verdict);

}  // namespace evocard::arena
