#include "loop/estimate.hpp"

#include <algorithm>

namespace evocard::gp {
namespace {

/// What is left of a result's weight after a generation, in which seeds and opponents change.
constexpr double decay = 0.75;

constexpr std::size_t neighbour_count = 5;

/// The share of probes on which two individuals choose alike.
double agreement(const Behaviour& a, const Behaviour& b) {
  if (a.size() != b.size()) return 0;
  // A loop of fixed length is one that compilers turn into vector instructions.
  constexpr std::size_t run = 32;
  std::size_t same = 0;
  std::size_t i = 0;
  for (; i + run <= a.size(); i += run) {
    std::uint16_t same_in_run = 0;
    for (std::size_t j = 0; j < run; ++j) same_in_run += a[i + j] == b[i + j] ? 1 : 0;
    same += same_in_run;
  }
  for (; i < a.size(); ++i) same += a[i] == b[i] ? 1 : 0;
  return static_cast<double>(same) / static_cast<double>(a.size());
}

/// Halves with every 8% of the probes that differ.
double similarity(double agreement) {
  for (int squarings = 0; squarings < 3; ++squarings) agreement *= agreement;
  return agreement;
}

}  // namespace

Estimate Estimator::from_record(const Record& record) const {
  const double trials = record.trials;
  double freshness = 1;
  for (int age = std::min(generation - record.generation, 64); age > 0; --age) freshness *= decay;
  return {record.outcome.fitness, freshness * std::min(trials / full_trials, 1.0),
          freshness * trials};
}

Estimate Estimator::from_similar(const Behaviour& behaviour) const {
  if (behaviour.empty() || memory.empty()) return {};
  std::vector<std::pair<double, std::size_t>> nearest;
  nearest.reserve(memory.size());
  for (std::size_t i = 0; i < memory.size(); ++i) {
    nearest.emplace_back(agreement(behaviour, memory[i].behaviour), i);
  }
  const std::size_t count = std::min(neighbour_count, nearest.size());
  std::ranges::partial_sort(nearest, nearest.begin() + count, std::greater());
  nearest.resize(count);

  double weights = 0;
  double sum = 0;
  double credibility = 0;
  for (const auto& [agreed, index] : nearest) {
    const Estimate known = from_record(memory[index]);
    const double weight = similarity(agreed) * known.trials;
    weights += weight;
    sum += weight * known.fitness;
    credibility = std::max(credibility, similarity(agreed) * known.credibility);
  }
  if (weights == 0) return {};
  // Even distant neighbours are worth a little, which tempers the luck of the first few trials.
  return {sum / weights, credibility, (0.1 + 0.9 * credibility) * full_trials};
}

}  // namespace evocard::gp
