#pragma once

#include <array>
#include <optional>
#include <string>

namespace evocard::arena {

/// A figure with its 95% interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// One side's results over games that come in pairs. The two games of a pair share their luck, so
/// every figure here takes the pair, not the game, as its independent sample. This is the
/// pentanomial model of computer chess.
struct PairedScore {
  std::array<long, 5> pairs{};    ///< How many pairs gave 0, 0.5, 1, 1.5 and 2 points.
  std::array<long, 3> singles{};  ///< How many games without a partner gave 0, 0.5 and 1.

  /// The points of a pair's games: 0, 0.5 or 1 each, or nothing for a game that does not count.
  /// Other values throw std::invalid_argument.
  void add(std::optional<double> first, std::optional<double> second);
  PairedScore& operator+=(const PairedScore& more);
  /// The same games from the other side.
  [[nodiscard]] PairedScore reversed() const;

  [[nodiscard]] long games() const;
  [[nodiscard]] double points() const;
  /// Points a game. The interval holds the true scores that a likelihood-ratio test does not
  /// reject, and never has zero width. Without games it is a half, between 0 and 1.
  [[nodiscard]] Estimate estimate() const;

  /// How much less likely these results are if the true score is `score`, between 0 and 1, than if
  /// it is the observed one: a logarithm, at most 0.
  [[nodiscard]] double log_likelihood(double score) const;
  /// The sum over pairs of the squared difference between their points and those expected.
  [[nodiscard]] double squared_error(double score) const;

  bool operator==(const PairedScore&) const = default;
};

/// " 61.0% (53.2 to 68.4)", or a dash without games. In a column, the decimal points line up.
std::string score_text(const PairedScore& score);

}  // namespace evocard::arena
