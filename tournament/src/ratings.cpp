#include <cmath>
#include <numbers>

#include <Eigen/Cholesky>

#include "evocard/cardplay/tournament.hpp"

namespace evocard::cardplay {
namespace {

constexpr double elo_per_logit = 400 / std::numbers::ln10;

double expected_score(double lead) { return 1 / (1 + std::exp(-lead)); }

/// Adds a weight on the difference between the pairing's two ratings.
void link_ratings(Eigen::MatrixXd& matrix, const Pairing& pairing, double weight) {
  matrix(pairing.a, pairing.a) += weight;
  matrix(pairing.b, pairing.b) += weight;
  matrix(pairing.a, pairing.b) -= weight;
  matrix(pairing.b, pairing.a) -= weight;
}

}  // namespace

// Newton's method on the likelihood. Each pairing gets one imaginary drawn game, so that a clean
// sweep has a finite rating. The variance is the sandwich estimate, from the scatter of the pairs.
std::vector<arena::Estimate> elo_ratings(std::size_t agents, std::span<const Pairing> pairings) {
  constexpr int max_steps = 100;
  constexpr double imaginary_scatter = 0.5;  // Gives a clean sweep Haldane's variance.
  const auto count = static_cast<Eigen::Index>(agents);
  Eigen::MatrixXd ratings = Eigen::MatrixXd::Zero(count, 1);
  Eigen::MatrixXd scatter;
  Eigen::LLT<Eigen::MatrixXd> curvature;
  for (int step = 0; step < max_steps; ++step) {
    Eigen::MatrixXd surplus = Eigen::MatrixXd::Zero(count, 1);
    Eigen::MatrixXd information = Eigen::MatrixXd::Ones(count, count);  // Holds the mean at zero.
    scatter.setZero(count, count);
    for (const Pairing& pairing : pairings) {
      const double expected = expected_score(ratings(pairing.a) - ratings(pairing.b));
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
  std::vector<arena::Estimate> estimates;
  for (Eigen::Index agent = 0; agent < count; ++agent) {
    const double elo = elo_per_logit * ratings(agent);
    const double margin = 1.959964 * elo_per_logit * std::sqrt(covariance(agent, agent));
    estimates.push_back({elo, elo - margin, elo + margin});
  }
  return estimates;
}

double Sprt::log_likelihood_ratio(const arena::PairedScore& score) const {
  return score.log_likelihood(expected_score(elo1 / elo_per_logit)) -
         score.log_likelihood(expected_score(elo0 / elo_per_logit));
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

Sprt::Verdict Sprt::verdict(const arena::PairedScore& score) const {
  const double ratio = log_likelihood_ratio(score);
  if (ratio >= upper_bound()) return Verdict::elo1;
  return ratio <= lower_bound() ? Verdict::elo0 : Verdict::open;
}

}  // namespace evocard::cardplay
