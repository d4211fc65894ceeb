#include "approximation/surrogate.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace evocard::gp::detail {
namespace {

/// What is left of a result's weight after a generation, in which seeds and opponents change.
constexpr double decay = 0.75;

/// How much differing on every probe is expected to change a fitness, as a variance in units of one
/// trial's. Measured on card games, where half or double does nearly as well.
constexpr double variance_of_all_features = 1.5;

/// Each fit goes on from the last, so a few steps are enough.
constexpr int steps_of_a_fit = 8;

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

/// On each probe the choice of the majority, if there is one, by Boyer and Moore's vote.
Behaviour usual_choices(std::span<const Behaviour* const> behaviours) {
  Behaviour usual = *behaviours.front();
  std::vector<int> lead(usual.size());
  for (const Behaviour* behaviour : behaviours) {
    for (std::size_t probe = 0; probe < usual.size(); ++probe) {
      if (lead[probe] == 0) usual[probe] = (*behaviour)[probe];
      lead[probe] += usual[probe] == (*behaviour)[probe] ? 1 : -1;
    }
  }
  return usual;
}

double dot(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void add_multiple(std::vector<double>& sum, double factor, const std::vector<double>& values) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += factor * values[i];
}

}  // namespace

double weight_of(const CacheEntry& entry, int generation) {
  double trials = entry.trials;
  for (int age = std::min(generation - entry.generation, 64); age > 0; --age) trials *= decay;
  return trials;
}

double credibility_of(const Behaviour& behaviour, const Cache& cache, int generation,
                      int full_trials) {
  double best = 0;
  for (const CacheEntry& entry : cache) {
    const double of_twin = std::min(weight_of(entry, generation) / full_trials, 1.0);
    if (of_twin > best)
      best = std::max(best, of_twin * similarity(agreement(behaviour, entry.behaviour)));
  }
  return best;
}

Surrogate::Surrogate(std::span<const Behaviour* const> behaviours, const Cache& cache,
                     int generation, int full_trials)
    : hidden_variance_(0.5 / full_trials),
      ridge_(static_cast<double>(behaviours.front()->size()) / variance_of_all_features) {
  std::vector<const Behaviour*> all;
  int last_generation = 0;
  for (const CacheEntry& entry : cache) {
    if (entry.behaviour.size() != behaviours.front()->size()) continue;
    if (std::exchange(last_generation, entry.generation) != entry.generation || groups_.empty())
      groups_.push_back({rows_.size(), rows_.size()});
    ++groups_.back().end;
    rows_.push_back({{}, {entry.outcome.fitness, weight_of(entry, generation)}});
    all.push_back(&entry.behaviour);
  }
  for (const Group group : groups_) set_targets(group);
  groups_.push_back({rows_.size(), rows_.size() + behaviours.size()});
  rows_.resize(groups_.back().end);
  all.insert(all.end(), behaviours.begin(), behaviours.end());
  list_features(all);
}

void Surrogate::list_features(std::span<const Behaviour* const> behaviours) {
  struct Feature {
    std::uint16_t choice;
    std::uint32_t index;
  };
  const Behaviour usual = usual_choices(behaviours.subspan(groups_.back().first));
  std::vector<std::vector<Feature>> of_probe(usual.size());
  std::uint32_t count = 0;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    for (std::size_t probe = 0; probe < usual.size(); ++probe) {
      const std::uint16_t choice = (*behaviours[row])[probe];
      if (choice == usual[probe]) continue;
      std::vector<Feature>& known = of_probe[probe];
      const auto same = std::ranges::find(known, choice, &Feature::choice);
      rows_[row].features.push_back(
          same != known.end() ? same->index : known.emplace_back(Feature{choice, count++}).index);
    }
  }
  coefficients_.resize(count);
}

/// One result far from the rest, such as a penalty, must not bend everyone's estimate. The spread
/// is that of the better half, among which selection chooses.
double Surrogate::set_targets(Group group) {
  const std::span<Row> rows(rows_.data() + group.first, rows_.data() + group.end);
  Numbers means;
  for (const Row& row : rows) {
    if (row.sample.trials > 0) means.push_back(row.sample.mean);
  }
  if (means.empty()) return 0;
  std::ranges::sort(means);
  const double median = means[means.size() / 2];
  constexpr double safe_to_square = 1e100;
  const double reach = std::min(4 * (means[means.size() * 9 / 10] - median), safe_to_square);
  for (Row& row : rows) {
    row.target = std::clamp(row.sample.mean - median, -reach, reach);
    row.weight = row.sample.trials / (1 + hidden_variance_ * row.sample.trials);
  }
  return median;
}

Surrogate::Numbers Surrogate::sums_of(const Numbers& coefficients) const {
  Numbers sums(rows_.size());
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    double sum = 0;
    for (const std::uint32_t feature : rows_[row].features) sum += coefficients[feature];
    sums[row] = sum;
  }
  return sums;
}

double Surrogate::intercept_of(Group group, const Numbers& values) const {
  double sum = 0;
  double weight = 0;
  for (std::size_t row = group.first; row < group.end; ++row) {
    sum += rows_[row].weight * values[row];
    weight += rows_[row].weight;
  }
  return weight > 0 ? sum / weight : 0;
}

/// Seeds and opponents change, so only differences within a generation say anything of a
/// coefficient.
Surrogate::Numbers Surrogate::gradient(const Numbers& errors) const {
  Numbers slopes(coefficients_.size());
  for (const Group group : groups_) {
    const double intercept = intercept_of(group, errors);
    for (std::size_t row = group.first; row < group.end; ++row) {
      const double weighted_error = rows_[row].weight * (errors[row] - intercept);
      for (const std::uint32_t feature : rows_[row].features) slopes[feature] += weighted_error;
    }
  }
  return slopes;
}

Surrogate::Numbers Surrogate::errors() const {
  Numbers errors = sums_of(coefficients_);
  for (std::size_t row = 0; row < rows_.size(); ++row)
    errors[row] = rows_[row].target - errors[row];
  return errors;
}

/// Conjugate gradients.
void Surrogate::fit() {
  Numbers residual = gradient(errors());
  add_multiple(residual, -ridge_, coefficients_);
  Numbers direction = residual;
  double left = dot(residual, residual);
  for (int step = 0; step < steps_of_a_fit && std::isnormal(left); ++step) {
    Numbers response = gradient(sums_of(direction));
    add_multiple(response, ridge_, direction);
    const double length = left / dot(direction, response);
    add_multiple(coefficients_, length, direction);
    add_multiple(residual, -length, response);
    const double before = std::exchange(left, dot(residual, residual));
    for (std::size_t i = 0; i < direction.size(); ++i)
      direction[i] = residual[i] + left / before * direction[i];
  }
}

std::vector<double> Surrogate::estimate(std::span<const Sample> samples) {
  const Group group = groups_.back();
  const std::span<Row> rows = std::span(rows_).subspan(group.first);
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i].sample = samples[i];
  const double median = set_targets(group);
  fit();
  const Numbers unexplained = errors();
  const double intercept = intercept_of(group, unexplained);
  Numbers fitness(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Row& row = rows[i];
    const double error = unexplained[group.first + i] - intercept;
    const double noise = (1 - hidden_variance_ * row.weight) * error;
    fitness[i] = (row.weight > 0 ? row.sample.mean : median + row.target) - noise;
  }
  return fitness;
}

}  // namespace evocard::gp::detail
