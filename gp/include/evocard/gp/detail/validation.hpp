#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <span>
#include <vector>

#include "evocard/gp/detail/approximator.hpp"
#include "evocard/gp/detail/problem_functions.hpp"
#include "evocard/gp/strategy.hpp"

namespace evocard::gp::detail {

/// The survivors of a noisy run were chosen partly for their luck, so those that are reported play
/// again on fresh seeds. Nothing of this is saved, and a longer run does not depend on it.
template <Genome G>
struct Validation {
  /// How many leaders play in each round, and the full evaluations in a round.
  static constexpr std::array<std::size_t, 3> field_sizes{6, 3, 2};
  static constexpr int evaluations_a_round = 2;

  const ProblemFunctions<G>& problem;
  const Strategy<G>& strategy;
  const Options& options;
  const Executor& executor;
  std::span<const G> league;
  std::int64_t trials_played = 0;

  /// Successive halving among the first of the sorted population that differ in their keys.
  Individual<G> best_of(std::span<const Individual<G>> population,
                        std::span<const std::uint64_t> keys) {
    std::vector<Individual<G>> leaders;
    std::set<std::uint64_t> seen;
    for (std::size_t i = 0; i < keys.size() && leaders.size() < field_sizes.front(); ++i) {
      if (seen.insert(keys[i]).second) leaders.push_back(population[i]);
    }
    int played = 0;
    for (const std::size_t field : field_sizes) {
      leaders.resize(std::min(leaders.size(), field));
      const int end = played + evaluations_a_round * options.trials;
      const std::vector<Outcome> totals = play(leaders, played, end);
      for (std::size_t i = 0; i < leaders.size(); ++i) {
        leaders[i].fitness = (leaders[i].fitness * played + totals[i].fitness) / end;
        leaders[i].provisional = false;
      }
      played = end;
      sort_falling(leaders, [&](const Individual<G>& one) { return strategy.standing(one); });
    }
    return leaders.front();
  }

  /// Replaces the fitness and the objectives of each by one full evaluation.
  template <class Reported>
  void measure_anew(std::vector<Reported>& individuals) {
    const int first = static_cast<int>(field_sizes.size()) * evaluations_a_round * options.trials;
    std::vector<Outcome> totals = play(individuals, first, first + options.trials);
    for (std::size_t i = 0; i < individuals.size(); ++i) {
      individuals[i].fitness = totals[i].fitness / options.trials;
      individuals[i].objectives = std::move(totals[i].objectives);
      individuals[i].provisional = false;
    }
  }

  template <class Reported>
  std::vector<Outcome> play(const std::vector<Reported>& individuals, int first, int end) {
    std::vector<TrialRange> ranges;
    ranges.reserve(individuals.size());
    for (std::size_t i = 0; i < individuals.size(); ++i) ranges.push_back({i, first, end});
    trials_played += std::ssize(individuals) * (end - first);
    const Seed seed = stream_seed(options.seed, Stream::validation, strategy.generations());
    return play_trials(executor, ranges, [&](std::size_t i, int trial) {
      return problem.trial(individuals[i].genome,
                           {trial % options.trials, derive_seed(seed, trial), league, trial});
    });
  }
};

}  // namespace evocard::gp::detail
