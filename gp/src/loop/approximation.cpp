#include "loop/approximation.hpp"

#include <algorithm>
#include <memory_resource>
#include <ranges>
#include <unordered_map>

#include "loop/estimate.hpp"
#include "statistics.hpp"

namespace evocard::gp {
namespace {

/// The individuals, grouped by key if the cache is on.
struct Kinds {
  std::vector<std::size_t> of_individual;
  std::vector<std::size_t> first_individual;
  std::vector<const Record*> record;  ///< The latest, or null for a kind that memory lacks.

  Kinds(std::span<const Fingerprint> individuals, const Memory& memory, bool cache) {
    std::pmr::monotonic_buffer_resource arena;
    std::pmr::unordered_map<std::uint64_t, std::size_t> by_key(8 * individuals.size(), &arena);
    for (std::size_t i = 0; i < individuals.size(); ++i) {
      const std::size_t kind =
          cache ? by_key.try_emplace(individuals[i].key, size()).first->second : size();
      if (kind == size()) first_individual.push_back(i);
      of_individual.push_back(kind);
    }
    record.resize(size());
    for (const Record& known : memory) {
      if (const auto kind = by_key.find(known.key); kind != by_key.end()) {
        record[kind->second] = &known;
      }
    }
  }

  [[nodiscard]] std::size_t size() const { return first_individual.size(); }
};

void remember(Memory& memory, Memory news, const Options& options) {
  if (!options.approximation.cache && !options.approximation.estimate) return;
  memory.insert(memory.end(), std::move_iterator(news.begin()), std::move_iterator(news.end()));
  const std::ptrdiff_t surplus = std::ssize(memory) - std::clamp(4 * options.population, 256, 4096);
  if (surplus > 0) memory.erase(memory.begin(), memory.begin() + surplus);
}

/// A kind is played by its smallest member, which is the one that selection will prefer.
std::vector<Runner> runners_of(const Kinds& kinds, std::span<const double> handicaps) {
  std::vector<Runner> runners(kinds.size());
  for (std::size_t i = 0; i < handicaps.size(); ++i) {
    Runner& runner = runners[kinds.of_individual[i]];
    if (handicaps[i] < runner.handicap) runner = {.individual = i, .handicap = handicaps[i]};
  }
  return runners;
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

Measure joined(Measure a, Measure b) {
  if (a.trials == 0) return b;
  const double trials = a.trials + b.trials;
  return {(a.mean * a.trials + b.mean * b.trials) / trials, trials};
}

std::optional<double> quality_of(std::span<const double> forecasts,
                                 std::span<const Runner> runners) {
  std::vector<double> estimated;
  std::vector<double> measured;
  for (std::size_t kind = 0; kind < forecasts.size(); ++kind) {
    if (runners[kind].played == 0) continue;
    estimated.push_back(forecasts[kind]);
    measured.push_back(runners[kind].mean);
  }
  return rank_correlation(estimated, measured);
}

/// Each runner is judged by its own trials and by those of all that choose alike.
void race_with_estimates(const Judge& judge, std::span<Runner> runners,
                         std::span<const Behaviour* const> behaviours, const PlayTrial& play) {
  const int trials = judge.options.trials;
  const auto credibility = judge.executor.map(runners.size(), [&](std::size_t kind) {
    return credibility_of(*behaviours[kind], judge.memory, judge.row.number, trials);
  });
  for (std::size_t kind = 0; kind < runners.size(); ++kind)
    runners[kind].sits_out_first_round = credibility[kind] >= credible;
  Estimator estimator(behaviours, judge.memory, judge.row.number, trials);
  const std::vector<double> forecasts = estimator.estimate(std::vector<Measure>(runners.size()));
  race(runners, judge.options, judge.executor, play,
       std::bind_front(&Estimator::estimate, &estimator));
  judge.row.rank_correlation = quality_of(forecasts, runners);
}

/// What each kind's own record still counts for in that generation.
std::vector<Measure> recall(const Kinds& kinds, int generation) {
  std::vector<Measure> recalled(kinds.size());
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    if (const Record* record = kinds.record[kind])
      recalled[kind] = {record->outcome.fitness, weight_of(*record, generation)};
  }
  return recalled;
}

/// Each runner is judged by its own trials, new and recalled.
void race_with_records(const Judge& judge, std::span<Runner> runners,
                       std::span<const Measure> recalled, const PlayTrial& play) {
  for (std::size_t kind = 0; kind < runners.size(); ++kind)
    runners[kind].sits_out_first_round = recalled[kind].trials >= credible * judge.options.trials;
  race(runners, judge.options, judge.executor, play, [&](std::span<const Measure> measures) {
    std::vector<double> fitness(measures.size());
    for (std::size_t kind = 0; kind < measures.size(); ++kind)
      fitness[kind] = joined(recalled[kind], measures[kind]).mean;
    return fitness;
  });
}

}  // namespace

std::vector<Verdict> Judge::exactly(std::span<const Fingerprint> individuals,
                                    const std::function<Outcome(std::size_t)>& fitness) const {
  const Kinds kinds(individuals, memory, options.approximation.cache);
  std::vector<std::size_t> unknown;
  std::vector<Outcome> outcomes(kinds.size());
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    if (kinds.record[kind] == nullptr) {
      unknown.push_back(kind);
    } else {
      outcomes[kind] = kinds.record[kind]->outcome;
    }
  }
  auto measured = executor.map(unknown.size(), [&](std::size_t i) {
    Outcome outcome = fitness(kinds.first_individual[unknown[i]]);
    return std::pair(finite_fitness(outcome.fitness), std::move(outcome.traits));
  });
  Memory news;
  news.reserve(unknown.size());
  for (std::size_t i = 0; i < unknown.size(); ++i) {
    Outcome& outcome = outcomes[unknown[i]] = {measured[i].first, std::move(measured[i].second)};
    news.push_back(
        {individuals[kinds.first_individual[unknown[i]]].key, {}, outcome, 1, row.number});
  }
  if (options.approximation.cache) remember(memory, std::move(news), options);
  row.trials_played += std::ssize(unknown);
  row.cached += std::ssize(individuals) - std::ssize(unknown);

  std::vector<Verdict> verdicts;
  verdicts.reserve(individuals.size());
  for (const std::size_t kind : kinds.of_individual) verdicts.push_back({outcomes[kind], true});
  return verdicts;
}

std::vector<double> Judge::forecast(std::span<const Fingerprint> individuals) const {
  const auto behaviours =
      behaviours_of(std::views::iota(std::size_t{0}, individuals.size()), individuals);
  if (behaviours.empty()) return {};
  return Estimator(behaviours, memory, row.number, options.trials)
      .estimate(std::vector<Measure>(behaviours.size()));
}

std::vector<Verdict> Judge::by_trials(std::span<const Fingerprint> individuals,
                                      std::span<const double> handicaps,
                                      const PlayTrial& play) const {
  const Kinds kinds(individuals, memory, options.approximation.cache);
  std::vector<Runner> runners = runners_of(kinds, handicaps);
  const auto behaviours = behaviours_of(kinds.first_individual, individuals);
  std::vector<Measure> recalled(kinds.size());
  if (options.approximation.estimate && !behaviours.empty()) {
    race_with_estimates(*this, runners, behaviours, play);
  } else {
    recalled = recall(kinds, row.number);
    race_with_records(*this, runners, recalled, play);
  }

  Memory news;
  row.cached += std::ssize(individuals) - std::ssize(runners);
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    const Runner& runner = runners[kind];
    row.trials_played += runner.played;
    if (runner.played == 0) {
      ++(kinds.record[kind] != nullptr ? row.cached : row.estimated);
      continue;
    }
    if (runner.played < options.trials) ++row.raced_out;
    const auto& [key, behaviour] = individuals[runner.individual];
    // Only real trials are remembered, or estimates would come to vouch for each other.
    const Measure known = joined(recalled[kind], {runner.mean, static_cast<double>(runner.played)});
    news.push_back({key, behaviour, {known.mean}, known.trials, row.number});
  }
  remember(memory, std::move(news), options);

  std::vector<Verdict> verdicts;
  verdicts.reserve(individuals.size());
  for (const std::size_t kind : kinds.of_individual) {
    verdicts.push_back({{runners[kind].fitness}, runners[kind].played == options.trials});
  }
  return verdicts;
}

}  // namespace evocard::gp
