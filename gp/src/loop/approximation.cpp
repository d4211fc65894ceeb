#include "loop/approximation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory_resource>
#include <unordered_map>

#include "loop/estimate.hpp"
#include "statistics.hpp"

namespace evocard::gp {
namespace {

/// NaN and infinity would break the ordering and the means.
double finite_fitness(double value) {
  constexpr double limit = 1e150;
  return std::isnan(value) ? -limit : std::clamp(value, -limit, limit);
}

/// The individuals, grouped by key if the cache is on.
struct Kinds {
  std::vector<std::size_t> of_individual;
  std::vector<std::size_t> first_individual;
  std::vector<const Record*> record;  ///< Null for a kind that memory lacks.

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

/// One kind of individual in a race.
struct Runner {
  std::size_t individual = 0;
  double handicap = std::numeric_limits<double>::infinity();
  Estimate prior = {};
  int played = 0;
  double sum = 0;
  double drift = 0;  ///< How the field's fitness has moved since this one left it.

  [[nodiscard]] double fitness() const {
    return (prior.fitness * prior.trials + sum) / (prior.trials + played) + drift;
  }
};

class Race {
 public:
  Race(std::vector<Runner>& runners, const Executor& executor, const PlayTrial& play)
      : runners_(runners), executor_(executor), play_(play) {}

  void run(const Options& options) {
    std::vector<Runner*> field;
    std::vector<Runner*> unknown;
    for (Runner& runner : runners_) {
      field.push_back(&runner);
      if (runner.prior.credibility < credible) unknown.push_back(&runner);
    }
    const auto finalists =
        std::min<std::size_t>(field.size(), std::max(3, options.population / 10));
    const int trials = options.trials;
    if (!options.approximation.racing) {
      play_up_to(trials, unknown);
      keep_best(field, finalists);
      play_up_to(trials, field);
      return;
    }
    play_up_to(share_of(trials, 1, 5), unknown);
    keep_best(field, std::max(finalists, field.size() / 2));
    play_round(share_of(trials, 2, 5), field);
    keep_best(field, std::max(finalists, field.size() / 2));
    play_round(share_of(trials, 2, 3), field);
    keep_best(field, finalists);
    play_round(trials, field);
  }

 private:
  static int share_of(std::int64_t trials, int parts, int whole) {
    return static_cast<int>((trials * parts + whole - 1) / whole);
  }

  static void keep_best(std::vector<Runner*>& field, std::size_t count) {
    sort_falling(field, [](const Runner* runner) { return runner->fitness() - runner->handicap; });
    field.resize(count);
  }

  /// Later seeds may be easier or harder. Those who have left move with the field, so that they
  /// stay as far behind it as they were on the seeds that they shared.
  void play_round(int trials, const std::vector<Runner*>& field) {
    const auto mean_fitness = [&] {
      double sum = 0;
      for (const Runner* runner : field) sum += runner->fitness();
      return sum / std::ssize(field);
    };
    const double before = mean_fitness();
    play_up_to(trials, field);
    const double moved = mean_fitness() - before;
    for (Runner& runner : runners_) runner.drift += moved;
    for (Runner* runner : field) runner->drift = 0;
  }

  void play_up_to(int trials, const std::vector<Runner*>& field) {
    std::vector<Fixture> fixtures;
    fixtures.reserve(field.size());
    for (const Runner* runner : field)
      fixtures.push_back({runner->individual, runner->played, trials});
    const std::vector<double> sums = play_fixtures(executor_, fixtures, play_);
    for (std::size_t i = 0; i < field.size(); ++i) {
      field[i]->sum += sums[i];
      field[i]->played = trials;
    }
  }

  std::vector<Runner>& runners_;
  const Executor& executor_;
  const PlayTrial& play_;
};

std::optional<double> quality_of_estimates(std::span<const Runner> runners) {
  std::vector<double> estimated;
  std::vector<double> measured;
  for (const Runner& runner : runners) {
    if (runner.prior.trials == 0 || runner.played == 0) continue;
    estimated.push_back(runner.prior.fitness);
    measured.push_back(runner.sum / runner.played);
  }
  return rank_correlation(estimated, measured);
}

}  // namespace

std::vector<double> play_fixtures(const Executor& executor, std::span<const Fixture> fixtures,
                                  const PlayTrial& play) {
  // Enough tasks to balance many cores, but no more for more trials. The split must not depend on
  // the threads, since it decides the order of a sum.
  constexpr std::int64_t task_limit = 4096;
  std::int64_t total = 0;
  for (const Fixture& fixture : fixtures) total += fixture.end - fixture.first;
  const std::int64_t length = total / task_limit + 1;
  std::vector<Fixture> tasks;
  std::vector<std::size_t> owners;
  for (std::size_t i = 0; i < fixtures.size(); ++i) {
    const auto [individual, first, end] = fixtures[i];
    for (std::int64_t from = first; from < end; from += length) {
      const std::int64_t to = std::min<std::int64_t>(from + length, end);
      tasks.push_back({individual, static_cast<int>(from), static_cast<int>(to)});
      owners.push_back(i);
    }
  }
  const std::vector<double> parts = executor.map(tasks.size(), [&](std::size_t task) {
    double sum = 0;
    for (int trial = tasks[task].first; trial < tasks[task].end; ++trial) {
      sum += finite_fitness(play(tasks[task].individual, trial));
    }
    return sum;
  });
  std::vector<double> sums(fixtures.size());
  for (std::size_t task = 0; task < tasks.size(); ++task) sums[owners[task]] += parts[task];
  return sums;
}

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

std::vector<Verdict> Judge::by_trials(std::span<const Fingerprint> individuals,
                                      std::span<const double> handicaps,
                                      const PlayTrial& play) const {
  const Kinds kinds(individuals, memory, options.approximation.cache);
  std::vector<Runner> runners(kinds.size());
  // A kind is played by its smallest member, which is the one that selection will prefer.
  for (std::size_t i = 0; i < individuals.size(); ++i) {
    Runner& runner = runners[kinds.of_individual[i]];
    if (handicaps[i] < runner.handicap) runner = {.individual = i, .handicap = handicaps[i]};
  }
  const Estimator estimator{memory, row.number, options.trials};
  const std::vector<Estimate> priors = executor.map(kinds.size(), [&](std::size_t kind) {
    if (kinds.record[kind] != nullptr) return estimator.from_record(*kinds.record[kind]);
    if (!options.approximation.estimate) return Estimate{};
    return estimator.from_similar(individuals[runners[kind].individual].behaviour);
  });
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) runners[kind].prior = priors[kind];

  Race(runners, executor, play).run(options);

  Memory news;
  row.cached += std::ssize(individuals) - std::ssize(runners);
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    const Runner& runner = runners[kind];
    const bool recalled = kinds.record[kind] != nullptr;
    row.trials_played += runner.played;
    if (runner.played == 0) {
      ++(recalled ? row.cached : row.estimated);
      continue;
    }
    if (runner.played < options.trials) ++row.raced_out;
    const auto& [key, behaviour] = individuals[runner.individual];
    // Only its own trials count, or estimates would come to vouch for each other.
    const double earlier = recalled ? runner.prior.trials : 0;
    const double evidence = runner.played + earlier;
    const double mean = (runner.sum + earlier * runner.prior.fitness) / evidence;
    news.push_back({key, behaviour, {mean}, evidence, row.number});
  }
  std::vector<std::uint64_t> renewed;
  for (const Record& record : news) renewed.push_back(record.key);
  std::ranges::sort(renewed);
  std::erase_if(memory,
                [&](const Record& old) { return std::ranges::binary_search(renewed, old.key); });
  remember(memory, std::move(news), options);
  row.rank_correlation = quality_of_estimates(runners);

  std::vector<Verdict> verdicts;
  verdicts.reserve(individuals.size());
  for (const std::size_t kind : kinds.of_individual) {
    verdicts.push_back({{runners[kind].fitness()}, runners[kind].played == options.trials});
  }
  return verdicts;
}

}  // namespace evocard::gp
