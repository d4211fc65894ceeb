#pragma once

#include <functional>
#include <span>
#include <vector>

#include "fitting/model.hpp"
#include "fitting/self_play.hpp"

namespace evocard::cardplay {

/// The regression's sums over a round of games. Its columns are the model's terms and then the
/// candidates; the basis is the terms and the first few candidates, the finalists.
struct Evidence {
  std::size_t terms = 0;
  std::size_t basis = 0;
  std::vector<double> products = {};  ///< For each column, a row with one for each of the basis.
  std::vector<double> squares = {};
  std::vector<double> gradient = {};
  Presences presences = {};
  double residual_squares = 0;
  long decisions = 0;
  long seats = 0;

  [[nodiscard]] double product(std::size_t column, std::size_t of_basis) const {
    return products[column * basis + of_basis];
  }
  /// Of the residual in one decision.
  [[nodiscard]] double noise_variance() const {
    return decisions > 0 ? std::max(residual_squares / static_cast<double>(decisions), 1.0) : 1;
  }
};

/// One round of fitting.
struct Round {
  long games = 0;
  Seed seed = 0;
  bool fits_weights = true;
  bool fits_worths = true;
  bool fits_class_weights = true;
  std::span<const gp::Tree> candidates = {};
  std::size_t finalists = 0;
  std::span<const Opponent> league = {};  ///< If it is empty, `league` means `self`.
  std::function<void(long games)> progress = {};
};

/// Fits a model's weights, class weights and worths by the natural policy gradient.
struct Learner {
  Model model;
  Critic critic;
  /// The games that the model has learnt from or, for one that was given, is taken to be worth. The
  /// more there are, the smaller its steps.
  std::int64_t experience = 0;
  std::int64_t critic_games = 0;
  /// Where evidence is scarce, worths and class weights stay near this one's, or else near zero.
  Model anchor = {};

  Evidence fit(const TrainingGames& games, const Round& round, GameCount& count);
};

/// A learner for a policy that is already good. Its scores are rescaled to `score_unit` unless it
/// has been fitted before.
Learner learner_from(Model model, const TrainingGames& games, Seed seed, GameCount& count);

}  // namespace evocard::cardplay
