#include "evocard/arena/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <stdexcept>

#include <Eigen/Cholesky>

namespace evocard::arena {
namespace {

constexpr double elo_per_logit = 400 / std::numbers::ln10;

double logistic(double lead) { return 1 / (1 + std::exp(-lead)); }

/// Adds a weight on the difference between the pairing's two ratings.
void link_ratings(Eigen::MatrixXd& matrix, const Pairing& pairing, double weight) {
  matrix(pairing.a, pairing.a) += weight;
  matrix(pairing.b, pairing.b) += weight;
  matrix(pairing.a, pairing.b) -= weight;
  matrix(pairing.b, pairing.a) -= weight;
}

/// Without a chain of pairings between two players, their difference is not defined.
void require_linked(std::size_t players, std::span<const Pairing> pairings) {
  std::vector<int> group(players);
  std::iota(group.begin(), group.end(), 0);
  for (const Pairing& pairing : pairings) {
    if (std::min(pairing.a, pairing.b) < 0 || std::max(pairing.a, pairing.b) >= std::ssize(group))
      throw std::invalid_argument("a pairing names a player who is not rated");
    const int merged = group[pairing.b];
    const int kept = group[pairing.a];
    std::ranges::replace(group, merged, kept);
  }
  if (!std::ranges::all_of(group, [&](int each) { return each == group.front(); }))
    throw std::invalid_argument("the pairings do not link all the players");
}

}  // namespace

double expected_score(double elo_lead) { return logistic(elo_lead / elo_per_logit); }

// Newton's method on the likelihood. The variance is the sandwich estimate, from the scatter of the
// pairs.
std::vector<Estimate> elo_ratings(std::size_t players, std::span<const Pairing> pairings) {
  require_linked(players, pairings);
  constexpr int max_steps = 100;
  constexpr double imaginary_scatter = 0.5;  // Gives a clean sweep Haldane's variance.
  const auto count = static_cast<Eigen::Index>(players);
  Eigen::MatrixXd ratings = Eigen::MatrixXd::Zero(count, 1);
  Eigen::MatrixXd scatter;
  Eigen::LLT<Eigen::MatrixXd> curvature;
  for (int step = 0; step < max_steps; ++step) {
    Eigen::MatrixXd surplus = Eigen::MatrixXd::Zero(count, 1);
    Eigen::MatrixXd information = Eigen::MatrixXd::Ones(count, count);  // Holds the mean at zero.
    scatter.setZero(count, count);
    for (const Pairing& pairing : pairings) {
      const double expected = logistic(ratings(pairing.a) - ratings(pairing.b));
      const double games = pairing.score.games() + 1;
      const double beyond_expected = pairing.score.points() + 0.5 - games * expected;
      surplus(pairing.a) += beyond_expected;
      surplus(pairing.b) -= beyond_expected;
      link_ratings(information, pairing, games * expected * (1 - expected));
      link_ratings(scatter, pairing, pairing.score.squared_error(expected) + imaginary_scatter);
    }
    curvature.compute(information);
    const Eigen::MatrixXd change = curvature.solve(surplus);
    ratings += change;
    if (change.norm() < 1e-9) break;
  }

  const Eigen::MatrixXd influence = curvature.solve(scatter).transpose();
  const Eigen::MatrixXd covariance = curvature.solve(influence);
  std::vector<Estimate> estimates;
  for (Eigen::Index player = 0; player < count; ++player) {
    const double elo = elo_per_logit * ratings(player);
    const double margin = 1.959964 * elo_per_logit * std::sqrt(covariance(player, player));
    estimates.push_back({elo, elo - margin, elo + margin});
  }
  return estimates;
}

}  // namespace evocard::arena
