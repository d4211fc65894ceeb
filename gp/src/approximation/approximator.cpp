#include "evocard/gp/detail/approximator.hpp"

#include <algorithm>
#include <cmath>
#include <memory_resource>
#include <ranges>
#include <unordered_map>

#include "approximation/race.hpp"
#include "approximation/rank_correlation.hpp"
#include "approximation/surrogate.hpp"
#include "evocard/gp/detail/numbers.hpp"

namespace evocard::gp::detail {
namespace {

/// The individuals, grouped by key if the cache is on.
struct Groups {
  std::vector<std::size_t> of_individual;
  std::vector<std::size_t> first_individual;
  std::vector<const CacheEntry*> cached;  ///< The latest, or null for a key that the cache lacks.

  Groups(std::span<const Fingerprint> individuals, const Cache& cache, bool by_keys) {
    std::pmr::monotonic_buffer_resource arena;
    std::pmr::unordered_map<std::uint64_t, std::size_t> by_key(8 * individuals.size(), &arena);
    for (std::size_t i = 0; i < individuals.size(); ++i) {
      const std::size_t group =
          by_keys ? by_key.try_emplace(individuals[i].key, size()).first->second : size();
      if (group == size()) first_individual.push_back(i);
      of_individual.push_back(group);
    }
    cached.resize(size());
    for (const CacheEntry& entry : cache) {
      if (const auto group = by_key.find(entry.key); group != by_key.end()) {
        cached[group->second] = &entry;
      }
    }
  }

  [[nodiscard]] std::size_t size() const { return first_individual.size(); }
};

void remember(Cache& cache, Cache news, const Options& options) {
  if (!options.approximation.cache && !options.approximation.estimate) return;
  cache.insert(cache.end(), std::move_iterator(news.begin()), std::move_iterator(news.end()));
  const std::ptrdiff_t surplus = std::ssize(cache) - std::clamp(4 * options.population, 256, 4096);
  if (surplus > 0) cache.erase(cache.begin(), cache.begin() + surplus);
}

/// A group is played by its smallest member, which is the one that selection will prefer.
std::vector<Contestant> contestants_of(const Groups& groups, std::span<const double> penalties) {
  std::vector<Contestant> contestants(groups.size());
  for (std::size_t i = 0; i < penalties.size(); ++i) {
    Contestant& contestant = contestants[groups.of_individual[i]];
    if (penalties[i] < contestant.penalty) contestant = {.individual = i, .penalty = penalties[i]};
  }
  return contestants;
}

/// The behaviours of the chosen individuals, or nothing if they cannot be compared.
std::vector<const Behaviour*> behaviours_of(const std::ranges::range auto& chosen,
                                            std::span<const Fingerprint> individuals) {
  std::vector<const Behaviour*> behaviours;
  for (const std::size_t individual : chosen) {
    const Behaviour& behaviour = individuals[individual].behaviour;
    if (behaviour.empty() || behaviour.size() != individuals.front().behaviour.size()) return {};
    behaviours.push_back(&behaviour);
  }
  return behaviours;
}

std::vector<Outcome> estimates_by_individual(const Groups& groups,
                                             std::span<const Contestant> contestants) {
  std::vector<Outcome> outcomes;
  outcomes.reserve(groups.of_individual.size());
  for (const std::size_t group : groups.of_individual)
    outcomes.push_back(contestants[group].estimate);
  return outcomes;
}

/// A group has the highest priority of its members.
void set_priorities(const Groups& groups, std::span<Contestant> contestants,
                    const Prioritise& prioritise) {
  const std::vector<double> priorities = prioritise(estimates_by_individual(groups, contestants));
  for (Contestant& contestant : contestants) contestant.priority = -HUGE_VAL;
  for (std::size_t i = 0; i < groups.of_individual.size(); ++i) {
    double& priority = contestants[groups.of_individual[i]].priority;
    priority = std::max(priority, priorities.at(i));
  }
}

/// The mean of a contestant's new trials and of its cached ones, which count for `weight`.
Outcome pooled(const Contestant& contestant, const CacheEntry* cached, double weight) {
  if (weight == 0) return contestant.mean;
  Outcome mean = cached->outcome;
  mean.fitness = (mean.fitness * weight + contestant.mean.fitness * contestant.played) /
                 (weight + contestant.played);
  pool_vectors(mean, weight, contestant.mean, contestant.played);
  return mean;
}

std::optional<double> quality_of(std::span<const double> predictions,
                                 std::span<const Contestant> contestants) {
  std::vector<double> predicted;
  std::vector<double> measured;
  for (std::size_t i = 0; i < predictions.size(); ++i) {
    if (contestants[i].played == 0) continue;
    predicted.push_back(predictions[i]);
    measured.push_back(contestants[i].mean.fitness);
  }
  return rank_correlation(predicted, measured);
}

/// Each contestant is judged by its own trials and by those of all that choose alike.
void race_with_surrogate(const Approximator& context, std::span<Contestant> contestants,
                         std::span<const Behaviour* const> behaviours, const PlayTrial& play,
                         const Appraise& rank) {
  const int trials = context.options.trials;
  const auto credibility = context.executor.map(contestants.size(), [&](std::size_t i) {
    return credibility_of(*behaviours[i], context.cache, context.row.number, trials);
  });
  for (std::size_t i = 0; i < contestants.size(); ++i) {
    contestants[i].skips_first_round = credibility[i] >= credible;
  }
  Surrogate surrogate(behaviours, context.cache, context.row.number, trials);
  std::vector<Sample> samples(contestants.size());
  const std::vector<double> predictions = surrogate.estimate(samples);
  race(contestants, context.options, context.executor, play, [&](std::span<Contestant> all) {
    for (std::size_t i = 0; i < all.size(); ++i) {
      samples[i] = {all[i].mean.fitness, static_cast<double>(all[i].played)};
    }
    const std::vector<double> fitness = surrogate.estimate(samples);
    for (std::size_t i = 0; i < all.size(); ++i) all[i].estimate.fitness = fitness[i];
    rank(all);
  });
  context.row.rank_correlation = quality_of(predictions, contestants);
}

}  // namespace

std::vector<Outcome> Approximator::exactly(
    std::span<const Fingerprint> individuals,
    const std::function<Outcome(std::size_t)>& fitness) const {
  const Groups groups(individuals, cache, options.approximation.cache);
  std::vector<std::size_t> unknown;
  std::vector<Outcome> of_group(groups.size());
  for (std::size_t group = 0; group < groups.size(); ++group) {
    if (groups.cached[group] == nullptr) {
      unknown.push_back(group);
    } else {
      of_group[group] = groups.cached[group]->outcome;
    }
  }
  std::vector<Outcome> measured = executor.map(unknown.size(), [&](std::size_t i) {
    return made_finite(fitness(groups.first_individual[unknown[i]]));
  });
  Cache news;
  news.reserve(unknown.size());
  for (std::size_t i = 0; i < unknown.size(); ++i) {
    const std::uint64_t key = individuals[groups.first_individual[unknown[i]]].key;
    of_group[unknown[i]] = measured[i];
    news.push_back({key, {}, std::move(measured[i]), 1, row.number});
  }
  if (options.approximation.cache) remember(cache, std::move(news), options);
  row.trials_played += std::ssize(unknown);
  row.cached += std::ssize(individuals) - std::ssize(unknown);

  std::vector<Outcome> outcomes;
  outcomes.reserve(individuals.size());
  for (const std::size_t group : groups.of_individual) outcomes.push_back(of_group[group]);
  return outcomes;
}

std::vector<double> Approximator::predict(std::span<const Fingerprint> individuals) const {
  const auto behaviours =
      behaviours_of(std::views::iota(std::size_t{0}, individuals.size()), individuals);
  if (behaviours.empty()) return {};
  return Surrogate(behaviours, cache, row.number, options.trials)
      .estimate(std::vector<Sample>(behaviours.size()));
}

std::vector<Outcome> Approximator::by_trials(std::span<const Fingerprint> individuals,
                                             std::span<const double> penalties,
                                             const PlayTrial& play, const Prioritise& prioritise,
                                             bool use_surrogate) const {
  const Groups groups(individuals, cache, options.approximation.cache);
  std::vector<Contestant> contestants = contestants_of(groups, penalties);
  const Appraise rank = [&](std::span<Contestant> all) { set_priorities(groups, all, prioritise); };
  const auto behaviours = behaviours_of(groups.first_individual, individuals);
  std::vector<double> cached_trials(groups.size());
  const auto own_mean = [&](std::size_t i) {
    return pooled(contestants[i], groups.cached[i], cached_trials[i]);
  };
  if (use_surrogate && !behaviours.empty()) {
    race_with_surrogate(*this, contestants, behaviours, play, rank);
  } else {
    for (std::size_t i = 0; i < groups.size(); ++i) {
      if (groups.cached[i] != nullptr) cached_trials[i] = weight_of(*groups.cached[i], row.number);
      contestants[i].skips_first_round = cached_trials[i] >= credible * options.trials;
    }
    race(contestants, options, executor, play, [&](std::span<Contestant> all) {
      for (std::size_t i = 0; i < all.size(); ++i) all[i].estimate = own_mean(i);
      rank(all);
    });
  }

  Cache news;
  row.cached += std::ssize(individuals) - std::ssize(contestants);
  for (std::size_t i = 0; i < groups.size(); ++i) {
    Contestant& contestant = contestants[i];
    contestant.estimate.provisional = contestant.played < options.trials;
    row.trials_played += contestant.played;
    if (contestant.played == 0) {
      ++(groups.cached[i] != nullptr ? row.cached : row.estimated);
      continue;
    }
    if (contestant.played < options.trials) ++row.raced_out;
    const auto& [key, behaviour] = individuals[contestant.individual];
    // Only real trials are remembered, or estimates would come to vouch for each other.
    news.push_back({key, behaviour, own_mean(i), cached_trials[i] + contestant.played, row.number});
  }
  remember(cache, std::move(news), options);
  return estimates_by_individual(groups, contestants);
}

}  // namespace evocard::gp::detail
