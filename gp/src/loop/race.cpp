#include "loop/race.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "statistics.hpp"

namespace evocard::gp {
namespace {

class Race {
 public:
  Race(std::span<Runner> runners, const Executor& executor, const PlayTrial& play,
       const Appraise& appraise)
      : runners_(runners), executor_(executor), play_(play), appraise_(appraise) {}

  void run(const Options& options) {
    std::vector<Runner*> field;
    for (Runner& runner : runners_) field.push_back(&runner);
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
    keep_best(field, finalists);
    play_round(trials, field);
    // A finalist's mean is then the plain mean of its trials.
    for (Runner& runner : runners_) {
      runner.mean += total_ease_ / trials;
      runner.fitness += total_ease_ / trials;
    }
  }

 private:
  static int share_of(std::int64_t trials, int parts, int whole) {
    return static_cast<int>((trials * parts + whole - 1) / whole);
  }

  static void keep_best(std::vector<Runner*>& field, std::size_t count) {
    sort_falling(field, [](const Runner* runner) { return runner->fitness - runner->handicap; });
    field.resize(count);
  }

  void play_first_round(int end, std::vector<Runner*> field) {
    std::erase_if(field, [](const Runner* runner) { return runner->sits_out_first_round; });
    const std::vector<double> sums = play_up_to(end, field);
    for (std::size_t i = 0; i < field.size(); ++i) credit(*field[i], sums[i], end);
    rounds_end_ = end;
    appraise_all();
  }

  /// Later seeds may be easier or harder, which must not move the field against those who have
  /// stopped. Their ease is how far the field does better than its fitness.
  void play_round(int end, std::vector<Runner*> field) {
    std::erase_if(field, [&](const Runner* runner) { return runner->played == end; });
    if (field.empty()) return;
    const std::vector<double> sums = play_up_to(end, field);
    std::vector<double> gains(field.size());
    for (std::size_t i = 0; i < field.size(); ++i)
      gains[i] = sums[i] / (end - field[i]->played) - field[i]->fitness;
    const double ease = middle_mean(gains) * (end - std::exchange(rounds_end_, end));
    for (std::size_t i = 0; i < field.size(); ++i) credit(*field[i], sums[i] - ease, end);
    total_ease_ += ease;
    appraise_all();
  }

  /// Of the middle half, so that one penalty does not swamp the others' differences.
  static double middle_mean(std::vector<double>& values) {
    std::ranges::sort(values);
    const auto left_out = (std::ssize(values) + 1) / 4;
    return std::accumulate(values.begin() + left_out, values.end() - left_out, 0.0) /
           static_cast<double>(std::ssize(values) - 2 * left_out);
  }

  [[nodiscard]] std::vector<double> play_up_to(int end, const std::vector<Runner*>& field) const {
    std::vector<Fixture> fixtures;
    fixtures.reserve(field.size());
    for (const Runner* runner : field)
      fixtures.push_back({runner->individual, runner->played, end});
    return play_fixtures(executor_, fixtures, play_);
  }

  static void credit(Runner& runner, double sum, int end) {
    runner.mean = (runner.mean * runner.played + sum) / end;
    runner.played = end;
  }

  void appraise_all() {
    std::vector<Measure> measures;
    measures.reserve(runners_.size());
    for (const Runner& runner : runners_)
      measures.push_back({runner.mean, static_cast<double>(runner.played)});
    const std::vector<double> fitness = appraise_(measures);
    for (std::size_t i = 0; i < runners_.size(); ++i) runners_[i].fitness = fitness[i];
  }

  std::span<Runner> runners_;
  const Executor& executor_;
  const PlayTrial& play_;
  const Appraise& appraise_;
  int rounds_end_ = 0;
  double total_ease_ = 0;  ///< Summed over the trials after the first round.
};

}  // namespace

double finite_fitness(double value) {
  constexpr double limit = 1e150;
  return std::isnan(value) ? -limit : std::clamp(value, -limit, limit);
}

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

void race(std::span<Runner> runners, const Options& options, const Executor& executor,
          const PlayTrial& play, const Appraise& appraise) {
  Race(runners, executor, play, appraise).run(options);
}

}  // namespace evocard::gp
