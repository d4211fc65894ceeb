#include "structure/regression.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "evocard/gp/cholesky.hpp"

namespace evocard::cardplay {

Projection::Projection(const Evidence& evidence, std::vector<std::size_t> onto)
    : evidence_(evidence), onto_(std::move(onto)) {
  const std::size_t size = onto_.size();
  std::vector<double> products(size * size);
  for (std::size_t row = 0; row < size; ++row) {
    for (std::size_t column = 0; column <= row; ++column)
      products[row * size + column] = evidence.product(onto_[row], onto_[column]);
    // The sums were made in floats, and some features are sums of others.
    products[row * size + row] += 1e-5 * products[row * size + row] + 1e-3;
  }
  factor_ = gp::cholesky_factor(products, size);
}

Projection::Fit Projection::fit(std::size_t column) const {
  std::vector<double> products(onto_.size());
  for (std::size_t at = 0; at < onto_.size(); ++at)
    products[at] = evidence_.product(column, onto_[at]);
  Fit found{gp::solve_with_factor(factor_, products), evidence_.squares[column],
            evidence_.gradient[column]};
  for (std::size_t at = 0; at < onto_.size(); ++at) {
    found.squares -= found.coefficients[at] * products[at];
    found.gradient -= found.coefficients[at] * evidence_.gradient[onto_[at]];
  }
  const double rounding = 1e-4 * evidence_.squares[column] + 0.01;
  found.is_new = found.squares > rounding;
  found.squares = std::max(found.squares, rounding);
  return found;
}

double Projection::unique_squares(std::size_t at) const {
  std::vector<double> unit(onto_.size());
  unit[at] = 1;
  return 1 / gp::solve_with_factor(factor_, unit)[at];
}

std::vector<std::size_t> first_columns(std::size_t count) {
  std::vector<std::size_t> columns(count);
  std::iota(columns.begin(), columns.end(), 0);
  return columns;
}

double gain_of(double squared_weight, double unique_squares, const Evidence& evidence) {
  return score_unit * squared_weight * unique_squares /
         (2 * static_cast<double>(std::max(evidence.seats, 1L)));
}

double mean_squared_weight(const Term& term) {
  const auto classes = std::ranges::count_if(term.by_class, [](double x) { return x != 0; });
  if (classes == 0) return term.weight * term.weight;
  double squares = 0;
  for (const double offset : term.by_class)
    squares += offset != 0 ? (term.weight + offset) * (term.weight + offset) : 0;
  // Much of the spread between classes is noise, and a newcomer gets no credit for its own.
  constexpr double credited_share = 0.3;
  const double shared = term.weight * term.weight;
  return shared + credited_share * (squares / static_cast<double>(classes) - shared);
}

double held_value(const Term& term, double gain) { return gain * (1 + term.times_missed); }

double credible_weight(const Subtree& subtree, const Evidence& evidence, double noise_allowance) {
  const double noise = noise_allowance * evidence.noise_variance() / subtree.information;
  const double squared = subtree.weight * subtree.weight;
  if (squared == 0) return 0;
  // It never falls to zero, so that the order of weak subtrees still means something.
  return subtree.weight * std::sqrt(std::max(1 - noise / squared, 0.02));
}

Placer::Placer(const Model& model, const Evidence& evidence, std::vector<std::size_t> columns)
    : projection(evidence, std::move(columns)), model_(model), evidence_(evidence) {
  unique_squares_.reserve(model.terms.size());
  while (unique_squares_.size() < model.terms.size())
    unique_squares_.push_back(projection.unique_squares(unique_squares_.size()));
}

Placement Placer::place(const Subtree& subtree, const Projection::Fit& fit, double weight,
                        double node_price) const {
  const double added = gain_of(weight * weight, fit.squares, evidence_);
  const int nodes = Term{subtree.tree}.nodes();
  Placement best{added - node_price * nodes};
  for (std::size_t index = 0; index < model_.terms.size(); ++index) {
    const Term& term = model_.terms[index];
    // With the subtree in, the term has another weight, and less that is its own.
    const double shared =
        fit.coefficients[index] * fit.coefficients[index] * unique_squares_[index];
    if (shared < fit.squares) continue;
    Term moved = term;
    moved.weight -= weight * fit.coefficients[index];
    const double lost =
        gain_of(mean_squared_weight(moved),
                unique_squares_[index] * fit.squares / (fit.squares + shared), evidence_);
    const double promise = added - held_value(term, lost) - node_price * (nodes - term.nodes());
    if (promise > best.promise && (term.times_missed < 2 || added > lost)) best = {promise, index};
  }
  return best;
}

}  // namespace evocard::cardplay
