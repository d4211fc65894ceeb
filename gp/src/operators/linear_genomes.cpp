#include <cmath>

#include "evocard/gp/operators.hpp"
#include "evocard/support/error.hpp"

namespace evocard::gp {
namespace {

double within_bounds(double value, const Bounds& bounds, std::size_t gene) {
  return bounds.empty() ? value : std::clamp(value, bounds.at(gene).low, bounds.at(gene).high);
}

/// Calls `change` with the index of each gene that is to mutate.
void for_mutating_genes(Random& random, std::size_t length, std::size_t intervals,
                        std::optional<double> chance, const auto& change) {
  if (length != intervals)
    throw InputError("a genome has {} genes and {} bounds", length, intervals);
  for (std::size_t gene = 0; gene < length; ++gene) {
    if (random.chance(chance.value_or(1 / static_cast<double>(length)))) change(gene);
  }
}

int random_integer(Random& random, IntegerInterval interval) {
  const auto [low, high] = interval;
  if (low > high) throw InputError("no integer lies from {} to {}", low, high);
  return static_cast<int>(low + random.below(std::int64_t{high} - low + 1));
}

}  // namespace

std::pair<std::ptrdiff_t, std::ptrdiff_t> detail::two_places(Random& random, std::size_t length) {
  const std::size_t one = random.below(length);
  const std::size_t other = (one + 1 + random.below(length - 1)) % length;
  return {std::min(one, other), std::max(one, other)};
}

BitString random_bits(Random& random, std::size_t length) {
  BitString bits(length);
  for (std::uint8_t& bit : bits) bit = random.below(2);
  return bits;
}

RealVector random_reals(Random& random, const Bounds& bounds) {
  RealVector genes;
  for (const auto [low, high] : bounds) genes.push_back(random.uniform(low, high));
  return genes;
}

IntegerVector random_integers(Random& random, const IntegerBounds& bounds) {
  IntegerVector genes;
  genes.reserve(bounds.size());
  for (const IntegerInterval interval : bounds) genes.push_back(random_integer(random, interval));
  return genes;
}

std::uint64_t bits_to_number(const BitString& bits, std::size_t first, std::size_t count) {
  std::uint64_t number = 0;
  for (std::size_t i = first; i < first + count; ++i) number = number << 1 | bits.at(i);
  return number;
}

void SbxCrossover::operator()(Random& random, RealVector& a, RealVector& b) const {
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    const double u = random.uniform();
    const double spread = std::pow(u <= 0.5 ? 2 * u : 1 / (2 - 2 * u), 1 / (eta + 1));
    const double middle = (a[i] + b[i]) / 2;
    // The random sign lets a child take after one parent in some genes and the other in the rest.
    const double reach = spread * (a[i] - b[i]) / (random.chance(0.5) ? 2 : -2);
    a[i] = within_bounds(middle + reach, bounds, i);
    b[i] = within_bounds(middle - reach, bounds, i);
  }
}

void BitMutation::operator()(Random& random, BitString& bits) const {
  for (std::uint8_t& bit : bits) bit ^= random.chance(chance_per_bit) ? 1 : 0;
}

void GaussianMutation::operator()(Random& random, RealVector& genes) const {
  for (std::size_t i = 0; i < genes.size(); ++i) {
    if (!random.chance(chance_per_gene)) continue;
    const double width = bounds.empty() ? 1 : bounds.at(i).high - bounds.at(i).low;
    genes[i] = within_bounds(random.normal(genes[i], deviation * width), bounds, i);
  }
}

void MultiscaleMutation::operator()(Random& random, RealVector& genes) const {
  const bool in_order = deviation.low > 0 && deviation.low <= deviation.high;
  if (!in_order)
    throw InputError("the deviations of a multiscale mutation must be positive and in order");
  const double step = std::exp(random.uniform(std::log(deviation.low), std::log(deviation.high)));
  const RealVector factors = units ? units(genes) : RealVector(genes.size(), 1);
  for (std::size_t i = 0; i < genes.size(); ++i)
    genes[i] = within_bounds(random.normal(genes[i], step * factors.at(i)), bounds, i);
}

void PolynomialMutation::operator()(Random& random, RealVector& genes) const {
  for_mutating_genes(random, genes.size(), bounds.size(), chance_per_gene, [&](std::size_t i) {
    const double u = random.uniform();
    const double step = 1 - std::pow(2 * std::min(u, 1 - u), 1 / (eta + 1));
    const double width = bounds[i].high - bounds[i].low;
    genes[i] = within_bounds(genes[i] + (u < 0.5 ? -step : step) * width, bounds, i);
  });
}

void ResetMutation::operator()(Random& random, IntegerVector& genes) const {
  for_mutating_genes(random, genes.size(), bounds.size(), chance_per_gene,
                     [&](std::size_t i) { genes[i] = random_integer(random, bounds[i]); });
}

void CreepMutation::operator()(Random& random, IntegerVector& genes) const {
  for_mutating_genes(random, genes.size(), bounds.size(), chance_per_gene, [&](std::size_t i) {
    const std::int64_t step = random_integer(random, {1, largest_step});
    const std::int64_t moved = genes[i] + (random.chance(0.5) ? step : -step);
    genes[i] = static_cast<int>(std::clamp<std::int64_t>(moved, bounds[i].low, bounds[i].high));
  });
}

void LogicMutation::operator()(Random& /*random*/, BitString& a, BitString& b) const {
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    a[i] ^= b[i];
    b[i] = a[i] ^ 1;
  }
}

}  // namespace evocard::gp
