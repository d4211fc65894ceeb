#include "tuning/regression.hpp"

#include <cmath>
#include <numeric>

#include "evocard/gp/cholesky.hpp"
#include "evocard/support/portable_math.hpp"

namespace evocard::connect6 {
namespace {

using Column = std::array<float, PositionBlock::capacity>;

/// The precision of a weight's prior, which keeps the weight of a rare feature small.
constexpr double ridge = 20;
/// Of a term's squared z-score. It is high since the positions of one game share their result.
constexpr double least_support = 12;

float chance_of(float log_odds) { return 1 / (1 + rough_exp(-log_odds)); }

/// Zero beyond the block's last position.
Column values_of(const gp::Tree& tree, const PositionBlock& block) {
  Column values{};
  gp::evaluate(tree_primitives(), tree, block.columns(), {values.data(), block.results.size()});
  return values;
}

/// Fixed lanes let the compiler use vectors, and keep the order of the sum.
double dot(const Column& one, const Column& other) {
  constexpr std::size_t lane_count = 16;
  std::array<float, lane_count> lanes{};
  for (std::size_t row = 0; row < one.size(); row += lane_count) {
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < lane_count; ++lane)
      lanes[lane] += one[row + lane] * other[row + lane];
  }
  return std::accumulate(lanes.begin(), lanes.end(), 0.0F);
}

}  // namespace

struct Regression::Quadratic {
  std::vector<double> slopes;
  std::vector<double> curvatures;  ///< The lower triangle of a square matrix.

  [[nodiscard]] std::size_t size() const { return slopes.size(); }

  /// The term with the least squared z-score, and that score.
  [[nodiscard]] std::pair<double, std::size_t> weakest() const {
    const std::vector<double> factor = gp::cholesky_factor(curvatures, size());
    const std::vector<double> weights = gp::solve_with_factor(factor, slopes);
    std::vector<std::pair<double, std::size_t>> supports(size());
    for (std::size_t term = 0; term < size(); ++term) {
      std::vector<double> unit(size());
      unit[term] = 1;
      const double support =
          weights[term] * weights[term] / gp::solve_with_factor(factor, unit)[term];
      supports[term] = {std::isnan(support) ? 0 : support, term};
    }
    return std::ranges::min(supports);
  }

  void drop(std::size_t term) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < curvatures.size(); ++at) {
      if (at / size() != term && at % size() != term) curvatures[kept++] = curvatures[at];
    }
    curvatures.resize(kept);
    slopes.erase(slopes.begin() + static_cast<std::ptrdiff_t>(term));
  }
};

Regression::Regression(const StoredPositions& positions, const gp::Tree& base)
    : positions_(positions), base_values_(positions.size()) {
  std::ranges::transform(positions, base_values_.begin(),
                         [&](const PositionBlock& block) { return values_of(base, block); });
}

Regression::Quadratic Regression::quadratic(const Terms& terms) const {
  const std::size_t size = terms.size();
  Quadratic loss{std::vector<double>(size), std::vector<double>(size * size)};
  for (std::size_t term = 0; term < size; ++term) loss.curvatures[term * size + term] = ridge;
  std::vector<Column> columns(size);
  for (std::size_t at = 0; at < positions_.size(); ++at) {
    const PositionBlock& block = positions_[at];
    Column errors{};
    Column variances{};
    for (std::size_t row = 0; row < block.results.size(); ++row) {
      const float chance = chance_of(base_values_[at][row]);
      errors[row] = block.results[row] - chance;
      // The floor keeps a base that is sure and wrong from causing steps that are too long.
      variances[row] = std::max(chance * (1 - chance), 0.1F);
    }
    with_widest_vectors([&] {
      for (std::size_t i = 0; i < size; ++i) {
        columns[i] = values_of(terms[i].tree, block);
        loss.slopes[i] += dot(columns[i], errors);
        Column weighted = columns[i];
        for (std::size_t row = 0; row < weighted.size(); ++row) weighted[row] *= variances[row];
        for (std::size_t j = 0; j <= i; ++j)
          loss.curvatures[i * size + j] += dot(weighted, columns[j]);
      }
    });
  }
  return loss;
}

std::vector<double> Regression::slopes(const Terms& terms) const {
  const gp::Tree sum = gp::join_sum(terms);
  std::vector<double> slopes(terms.size());
  for (std::size_t term = 0; term < terms.size(); ++term)
    slopes[term] = -ridge * terms[term].weight;
  for (std::size_t at = 0; at < positions_.size(); ++at) {
    const PositionBlock& block = positions_[at];
    Column errors = values_of(sum, block);
    for (std::size_t row = 0; row < block.results.size(); ++row)
      errors[row] = block.results[row] - chance_of(base_values_[at][row] + errors[row]);
    for (std::size_t term = 0; term < terms.size(); ++term)
      slopes[term] += dot(values_of(terms[term].tree, block), errors);
  }
  return slopes;
}

/// Newton's method, with the first step's curvatures for all steps, since they cost the most.
Terms Regression::descend(Terms terms, const Quadratic& loss, int steps) const {
  const std::vector<double> factor = gp::cholesky_factor(loss.curvatures, loss.size());
  for (gp::WeightedTerm& term : terms) term.weight = 0;
  for (int step = 0; step < steps; ++step) {
    const auto moves = gp::solve_with_factor(factor, step == 0 ? loss.slopes : slopes(terms));
    for (std::size_t term = 0; term < terms.size(); ++term) {
      if (std::isfinite(moves[term])) terms[term].weight += moves[term];
    }
  }
  return terms;
}

Terms Regression::fitted(Terms terms, int steps) const {
  const Quadratic loss = quadratic(terms);
  return descend(std::move(terms), loss, steps);
}

Terms Regression::pruned(Terms terms, int steps, std::size_t most) const {
  Quadratic loss = quadratic(terms);
  while (!terms.empty()) {
    const auto [support, weakest] = loss.weakest();
    if (support >= least_support && terms.size() <= most) break;
    loss.drop(weakest);
    terms.erase(terms.begin() + static_cast<std::ptrdiff_t>(weakest));
  }
  return descend(std::move(terms), loss, steps);
}

double Regression::explained(const gp::Tree& tree) const {
  double squared_errors = 0;
  double rows = 0;
  for (std::size_t at = 0; at < positions_.size(); ++at) {
    const PositionBlock& block = positions_[at];
    Column errors = values_of(tree, block);
    for (std::size_t row = 0; row < block.results.size(); ++row)
      errors[row] = block.results[row] - chance_of(base_values_[at][row] + errors[row]);
    squared_errors += dot(errors, errors);
    rows += static_cast<double>(block.results.size());
  }
  return 1 - 4 * squared_errors / rows;
}

}  // namespace evocard::connect6
