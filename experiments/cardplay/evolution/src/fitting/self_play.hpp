#pragma once

#include <map>
#include <span>
#include <vector>

#include "fitting/critic.hpp"
#include "fitting/explorer.hpp"
#include "training_games.hpp"

// The natural policy gradient is a regression. In each explored decision, a term's *departure* is
// its value after the chosen move, less its mean over the moves that were drawn from. The
// *residual* is how much better the move turned out than the scores said. Regressing residuals on
// departures gives the change that the weights need, and tells what a term that the policy lacks
// would gain.
namespace evocard::cardplay {

/// A policy's unit of score, as a chance to win. It is also the temperature of exploration.
constexpr double score_unit = 0.005;

/// Sums over the decisions of one class.
struct TermSums {
  int hero_class = 0;
  std::vector<float> products = {};  ///< Of each two terms' departures, in rows of whole lanes.
  std::vector<float> gradient = {};  ///< Each term's departure times the residual.

  template <class Archive>
  void serialize(Archive& archive) {
    archive(hero_class, products, gradient);
  }
};

/// Sums for numbers that are treated one at a time.
struct SeparateSums {
  std::vector<float> squares;
  std::vector<float> gradient;

  SeparateSums() = default;
  explicit SeparateSums(std::size_t count) : squares(count), gradient(count) {}

  template <class Archive>
  void serialize(Archive& archive) {
    archive(squares, gradient);
  }
};

/// For each card in each zone, sums over the decisions in which it was there, of the departures of
/// the model's first terms. They show cheaply which card changes what a term is worth.
struct PresenceSums {
  static constexpr std::size_t terms = 16;
  std::array<float, terms> squares{};
  std::array<float, terms> gradient{};

  template <class Archive>
  void serialize(Archive& archive) {
    archive(squares, gradient);
  }
};
using Presences = std::map<std::pair<agents::Zone, cardsim::CardId>, PresenceSums>;

/// All that a few games teach.
struct Lesson {
  std::vector<TermSums> classes;
  SeparateSums candidates;
  /// A row of whole lanes for each candidate: its departure times each of the basis's.
  std::vector<float> candidate_products;
  SeparateSums worths;  ///< By Zone, and then by CardId.
  Presences presences;  ///< Only if there are candidates.
  std::vector<float> critic_gradient;
  CardUse card_use;
  double residual_squares = 0;
  long decisions = 0;
  long seats = 0;  ///< Those that explored, over all the games.
  GameCount count;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(classes, candidates, candidate_products, worths, presences, critic_gradient, card_use,
            residual_squares, decisions, seats, count);
  }
};

/// What all the games of one step share.
struct SelfPlay {
  const TrainingGames& games;
  const Critic& critic;
  const CardUse& earlier_use;
  agents::Scorer policy;
  /// Of the policy's terms and then the candidates. The first `basis` of them are regressed on.
  agents::Evaluator columns;
  std::size_t terms;
  std::size_t basis;
  std::size_t candidates;

  /// Plays with one pair of decks, a game against each opponent. Without one, both seats explore.
  [[nodiscard]] Lesson play(std::span<const Opponent* const> opponents, Random& random) const;
};

}  // namespace evocard::cardplay
