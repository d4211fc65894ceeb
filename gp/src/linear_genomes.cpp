#include <cmath>

#include "evocard/gp/operators.hpp"

namespace evocard::gp {
namespace {

double within_bounds(double value, const Bounds& bounds, std::size_t gene) {
  return bounds.empty() ? value : std::clamp(value, bounds.at(gene).low, bounds.at(gene).high);
}

}  // namespace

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

void LogicMutation::operator()(Random& /*random*/, BitString& a, BitString& b) const {
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    a[i] ^= b[i];
    b[i] = a[i] ^ 1;
  }
}

}  // namespace evocard::gp
