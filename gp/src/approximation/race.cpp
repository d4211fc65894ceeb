#include "approximation/race.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "evocard/gp/detail/numbers.hpp"
#include "evocard/support/error.hpp"

namespace evocard::gp::detail {
namespace {

/// The fitness is measure 0, and the objectives follow it.
double& measure_of(Outcome& outcome, std::size_t measure) {
  if (measure > outcome.objectives.size())
    throw InputError("the trials differ in their objectives");
  return measure == 0 ? outcome.fitness : outcome.objectives[measure - 1];
}

class Race {
 public:
  Race(std::span<Contestant> contestants, const Executor& executor, const PlayTrial& play,
       const Appraise& appraise)
      : contestants_(contestants), executor_(executor), play_(play), appraise_(appraise) {}

  void run(const Options& options) {
    Field field;
    for (Contestant& contestant : contestants_) field.push_back(&contestant);
    const auto finalists =
        std::min<std::size_t>(field.size(), std::max(3, options.population / 10));
    const int trials = options.trials;
    if (options.approximation.racing) {
      play_first_round(share_of(trials, 1, 5), field);
      for (const int end : {share_of(trials, 2, 5), share_of(trials, 2, 3)}) {
        keep_best(field, std::max(finalists, field.size() / 2));
        play_round(end, field);
      }
    } else {
      play_first_round(trials, field);
    }
    // One that stopped may have come to lead its front or cell, as the others fell back.
    for (keep_best(field, finalists); play_round(trials, field);) keep_best(field, 0);
    // A finalist's mean is then the plain mean of its trials.
    for (std::size_t measure = 0; measure < ease_.size(); ++measure) {
      const double mean_ease = ease_up_to(measure, trials) / trials;
      for (Contestant& contestant : contestants_) {
        if (contestant.played > 0) measure_of(contestant.mean, measure) += mean_ease;
        measure_of(contestant.estimate, measure) += mean_ease;
      }
    }
  }

 private:
  using Field = std::vector<Contestant*>;

  /// How much better than before the field did in one round, summed over the round's trials.
  struct Ease {
    int end;
    double amount;
  };

  static int share_of(std::int64_t trials, int parts, int whole) {
    return static_cast<int>((trials * parts + whole - 1) / whole);
  }

  /// Those with an infinite priority play on in any case.
  void keep_best(Field& field, std::size_t count) const {
    const auto must_play = [](const Contestant* one) { return one->priority == HUGE_VAL; };
    sort_falling(field, [](const Contestant* one) { return one->priority; });
    field.resize(std::min(count, field.size()));
    std::erase_if(field, must_play);
    for (Contestant& contestant : contestants_) {
      if (must_play(&contestant)) field.push_back(&contestant);
    }
  }

  void play_first_round(int end, Field field) {
    std::erase_if(field, [](const Contestant* one) { return one->skips_first_round; });
    const std::vector<Outcome> totals = play_up_to(end, field);
    for (std::size_t i = 0; i < field.size(); ++i) credit(*field[i], totals[i], end);
    rounds_end_ = end;
    appraise_(contestants_);
  }

  /// Later seeds may be easier or harder, which must not move the field against those who have
  /// stopped. Returns whether any had trials left to play.
  bool play_round(int end, Field field) {
    std::erase_if(field, [&](const Contestant* one) { return one->played == end; });
    if (field.empty()) return false;
    std::vector<Outcome> totals = play_up_to(end, field);
    const int new_trials = end - std::exchange(rounds_end_, end);
    ease_.resize(1 + totals.front().objectives.size());
    for (std::size_t measure = 0; measure < ease_.size(); ++measure) {
      // Totals hold the fitness as a sum, and objectives as means.
      const auto count = [&](std::size_t i) { return end - field[i]->played; };
      std::vector<double> gains(field.size());
      for (std::size_t i = 0; i < field.size(); ++i) {
        gains[i] = measure_of(totals[i], measure) / (measure == 0 ? count(i) : 1) -
                   measure_of(field[i]->estimate, measure);
      }
      ease_[measure].push_back({end, middle_mean(gains) * new_trials});
      for (std::size_t i = 0; i < field.size(); ++i) {
        measure_of(totals[i], measure) -=
            ease_up_to(measure, end, field[i]->played) / (measure == 0 ? 1 : count(i));
      }
    }
    for (std::size_t i = 0; i < field.size(); ++i) credit(*field[i], totals[i], end);
    appraise_(contestants_);
    return true;
  }

  [[nodiscard]] double ease_up_to(std::size_t measure, int end, int first = 0) const {
    double sum = 0;
    for (const Ease round : ease_[measure]) {
      if (round.end > first && round.end <= end) sum += round.amount;
    }
    return sum;
  }

  /// Of the middle half, so that one penalty does not swamp the others' differences.
  static double middle_mean(std::vector<double>& values) {
    std::ranges::sort(values);
    const auto left_out = (std::ssize(values) + 1) / 4;
    return std::accumulate(values.begin() + left_out, values.end() - left_out, 0.0) /
           static_cast<double>(std::ssize(values) - 2 * left_out);
  }

  [[nodiscard]] std::vector<Outcome> play_up_to(int end, const Field& field) const {
    std::vector<TrialRange> ranges;
    ranges.reserve(field.size());
    for (const Contestant* one : field) ranges.push_back({one->individual, one->played, end});
    return play_trials(executor_, ranges, play_);
  }

  static void credit(Contestant& contestant, const Outcome& total, int end) {
    Outcome& mean = contestant.mean;
    mean.fitness = (mean.fitness * contestant.played + total.fitness) / end;
    pool_vectors(mean, contestant.played, total, end - contestant.played);
    contestant.played = end;
  }

  std::span<Contestant> contestants_;
  const Executor& executor_;
  const PlayTrial& play_;
  const Appraise& appraise_;
  int rounds_end_ = 0;
  std::vector<std::vector<Ease>> ease_;  ///< By measure, for the rounds after the first.
};

}  // namespace

void pool_vectors(Outcome& mean, double weight, const Outcome& other, double other_weight) {
  if (other_weight == 0) return;
  for (const auto values : {&Outcome::traits, &Outcome::objectives}) {
    std::vector<double>& means = mean.*values;
    const std::vector<double>& others = other.*values;
    if (weight == 0) means = others;
    if (means.size() != others.size()) {
      throw InputError("the trials of one genome differ in their number of traits or objectives");
    }
    for (std::size_t i = 0; i < means.size(); ++i) {
      means[i] += (others[i] - means[i]) * other_weight / (weight + other_weight);
    }
  }
}

std::vector<Outcome> play_trials(const Executor& executor, std::span<const TrialRange> ranges,
                                 const PlayTrial& play) {
  // Enough tasks to balance many cores, but no more for more trials. The split must not depend on
  // the threads, since it decides the order of a sum.
  constexpr std::int64_t task_limit = 4096;
  std::int64_t total = 0;
  for (const TrialRange& range : ranges) total += range.end - range.first;
  const std::int64_t length = total / task_limit + 1;
  std::vector<TrialRange> tasks;
  std::vector<std::size_t> owners;
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    const auto [individual, first, end] = ranges[i];
    for (std::int64_t from = first; from < end; from += length) {
      const std::int64_t to = std::min<std::int64_t>(from + length, end);
      tasks.push_back({individual, static_cast<int>(from), static_cast<int>(to)});
      owners.push_back(i);
    }
  }
  const auto add = [](Outcome& sum, int trials, const Outcome& part, int part_trials) {
    sum.fitness += part.fitness;
    pool_vectors(sum, trials, part, part_trials);
  };
  const std::vector<Outcome> parts = executor.map(tasks.size(), [&](std::size_t task) {
    const auto [individual, first, end] = tasks[task];
    Outcome sum;
    for (int trial = first; trial < end; ++trial) {
      add(sum, trial - first, made_finite(play(individual, trial)), 1);
    }
    return sum;
  });
  std::vector<Outcome> sums(ranges.size());
  for (std::size_t task = 0; task < tasks.size(); ++task) {
    const auto [individual, first, end] = tasks[task];
    add(sums[owners[task]], first - ranges[owners[task]].first, parts[task], end - first);
  }
  return sums;
}

void race(std::span<Contestant> contestants, const Options& options, const Executor& executor,
          const PlayTrial& play, const Appraise& appraise) {
  Race(contestants, executor, play, appraise).run(options);
}

}  // namespace evocard::gp::detail
