#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <optional>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "evocard/gp/evolve.hpp"
#include "evocard/support/error.hpp"
#include "loop/saver.hpp"
#include "loop/strategy.hpp"
#include "statistics.hpp"

namespace evocard::gp {
namespace {

/// How many leaders play in each round of validation, and the full evaluations in a round.
constexpr std::array<std::size_t, 3> validation_field{6, 3, 2};
constexpr int evaluations_a_round = 2;

void check_options(const Options& options) {
  const auto require = [](std::string_view name, int value, int low, int high) {
    if (value < low || value > high) {
      throw InputError("{} must be from {} to {}, not {}", name, low, high, value);
    }
  };
  require("the population", options.population, 2, 1'000'000);
  require("the number of generations", options.generations, 1, 100'000'000);
  require("the number of trials", options.trials, 1, 100'000'000);
  if (!std::isfinite(options.parsimony)) throw InputError("parsimony must be a finite number");
  if (options.resume && options.folder.empty())
    throw InputError("a run can be resumed only from a folder, and none is given");
}

Settings settings_of(const Options& options, bool has_trials) {
  const auto on_or_off = [](bool on) { return on ? "on" : "off"; };
  Settings settings = options.settings;
  settings["population"] = std::to_string(options.population);
  settings["seed"] = std::to_string(options.seed);
  settings["approximation cache"] = on_or_off(options.approximation.cache);
  if (options.target) settings["target"] = fmt::format("{}", *options.target);
  if (options.patience != 0) settings["patience"] = std::to_string(options.patience);
  if (options.parsimony != 0) settings["parsimony"] = fmt::format("{}", options.parsimony);
  if (has_trials) {
    settings[options.unit.name + " per individual"] =
        std::to_string(std::int64_t{options.trials} * options.unit.per_trial);
    settings["league"] = std::to_string(options.league);
    settings["approximation estimate"] = on_or_off(options.approximation.estimate);
    settings["approximation racing"] = on_or_off(options.approximation.racing);
  }
  return settings;
}

double share_distinct(std::vector<std::uint64_t> keys) {
  std::ranges::sort(keys);
  return static_cast<double>(std::unique(keys.begin(), keys.end()) - keys.begin()) /
         std::ssize(keys);
}

template <Genome G>
class Run {
 public:
  Run(const detail::Objective<G>& objective, const Strategy<G>& strategy, const Options& options)
      : objective_(objective), strategy_(strategy), options_(options), executor_(options.threads) {}

  Result<G> to_the_end() {
    check_options(options_);
    state_.settings = settings_of(options_, has_trials());
    state_.settings.merge(strategy_.settings());
    Result<G> result;
    Random random(stream_seed(options_, Stream::creation, 1));
    state_.population = strategy_.first(random, state_);
    for (const Member<G>& member : state_.population)
      result.first_population.push_back(member.genome);

    std::optional<Saver> saver;
    if (!options_.folder.empty()) saver.emplace(options_).open(state_);
    const auto checkpoint = [&] {
      forget_dead_lines();
      return encode_checkpoint(state_);
    };
    for (const Generation& row : state_.history) note_progress(row);
    while (!finished()) {
      advance();
      if (options_.observer) options_.observer(state_.history.back());
      if (saver) saver->after_generation(checkpoint, state_.history);
    }
    if (saver) saver->finish(checkpoint, state_.history);
    report(result);
    return result;
  }

 private:
  [[nodiscard]] bool has_trials() const { return static_cast<bool>(objective_.trial); }
  [[nodiscard]] int generations() const { return static_cast<int>(state_.history.size()); }

  [[nodiscard]] bool on_target(const Member<G>& member) const {
    return options_.target && member.fitness >= *options_.target;
  }

  /// Greater is better. Of equals, the smaller wins.
  [[nodiscard]] auto standing(const Member<G>& member) const {
    const auto size = static_cast<double>(member.genome.size());
    return std::tuple(member.complete, on_target(member),
                      member.fitness - options_.parsimony * size, -size);
  }

  [[nodiscard]] bool finished() const {
    if (generations() == 0) return false;
    return generations() >= options_.generations || on_target(state_.best) ||
           (options_.patience > 0 && generations() - record_.number >= options_.patience);
  }

  void note_progress(const Generation& row) {
    if (record_.number == 0 || row.best_fitness > record_.best_fitness) record_ = row;
  }

  void advance() {
    Generation row{.number = generations() + 1};
    if (row.number > 1 && has_trials()) admit_to_league(state_.best.genome, row.number);
    const Assessor<G> assessor(objective_, {options_, executor_, state_.memory, row},
                               state_.league);
    if (row.number > 1) {
      Random random(stream_seed(options_, Stream::breeding, row.number));
      state_.population = strategy_.next(random, state_, assessor);
    }
    row.diversity = share_distinct(assessor.assess(state_.population));

    Random random(stream_seed(options_, Stream::scoring, row.number));
    state_.scores = strategy_.scores(random, state_);
    const Member<G>* leader = &state_.population.front();
    for (std::size_t i = 0; i < state_.population.size(); ++i) {
      const Member<G>& member = state_.population[i];
      double& score = state_.scores[i];
      score = std::isnan(score) ? -HUGE_VAL : score - assessor.handicap(member);
      if (standing(member) > standing(*leader)) leader = &member;
      row.mean_fitness += member.fitness;
      row.mean_size += static_cast<double>(member.genome.size());
    }
    if (row.number == 1 || has_trials() || standing(*leader) > standing(state_.best)) {
      state_.best = *leader;
    }
    row.best_fitness = leader->fitness;
    row.best_size = static_cast<int>(leader->genome.size());
    row.mean_fitness /= options_.population;
    row.mean_size /= options_.population;
    const std::int64_t in_full =
        std::int64_t{options_.population} * (has_trials() ? options_.trials : 1);
    row.trials_saved = std::max<std::int64_t>(in_full - row.trials_played, 0);
    state_.history.push_back(row);
    note_progress(row);
    if (has_trials()) keep_leader();
    if (state_.lineage.size() > 2 * live_lineage_) forget_dead_lines();
  }

  /// The spacing doubles as the run grows, so it does not depend on the length that was asked for.
  void keep_leader() {
    constexpr unsigned most_kept = 10;
    const int spacing = static_cast<int>(std::bit_ceil((generations() - 1U) / most_kept + 1));
    state_.leaders.push_back({state_.best.genome, generations()});
    std::erase_if(state_.leaders,
                  [&](const Leader<G>& leader) { return (leader.generation - 1) % spacing != 0; });
  }

  /// A full league loses a member of its older half in turn, so that some old styles stay in it.
  void admit_to_league(const G& genome, int generation) {
    std::vector<G>& league = state_.league;
    if (options_.league <= 0 || std::ranges::count(league, genome) > 0) return;
    if (std::ssize(league) >= options_.league) {
      league.erase(league.begin() + generation % ((options_.league + 1) / 2));
    }
    league.push_back(genome);
  }

  /// Lines of descent soon merge, so what is left grows by about one ancestor a generation.
  void forget_dead_lines() {
    std::vector<Member<G>>& lineage = state_.lineage;
    std::vector<bool> needed(lineage.size());
    const auto mark = [&](const Member<G>& member) {
      for (auto at = member.parent; at != no_parent && !needed[at]; at = lineage[at].parent) {
        needed[at] = true;
      }
    };
    std::ranges::for_each(state_.population, mark);
    mark(state_.best);
    std::vector<std::int32_t> places(lineage.size());
    std::size_t kept = 0;
    for (std::size_t i = 0; i < lineage.size(); ++i) {
      if (!needed[i]) continue;
      places[i] = static_cast<std::int32_t>(kept);
      if (kept++ != i) lineage[kept - 1] = std::move(lineage[i]);
    }
    lineage.resize(kept);
    live_lineage_ = kept;
    const auto renumber = [&](Member<G>& member) {
      if (member.parent != no_parent) member.parent = places[member.parent];
    };
    std::ranges::for_each(lineage, renumber);
    std::ranges::for_each(state_.population, renumber);
    renumber(state_.best);
  }

  /// The first members of the sorted population that differ from each other.
  std::vector<Member<G>> distinct_leaders(std::size_t count) {
    Generation unused;
    const Assessor<G> assessor(objective_, {options_, executor_, state_.memory, unused}, {});
    const std::vector<Fingerprint> prints = assessor.fingerprints(state_.population);
    std::vector<Member<G>> leaders;
    std::set<std::uint64_t> seen;
    for (std::size_t i = 0; i < prints.size() && leaders.size() < count; ++i) {
      if (seen.insert(prints[i].key).second) leaders.push_back(state_.population[i]);
    }
    return leaders;
  }

  /// The leaders were chosen partly for their luck, so they play again, and the worse drop out.
  /// Nothing of this is saved, and a longer run does not depend on it.
  Member<G> validate(std::int64_t& trials_played) {
    std::vector<Member<G>> leaders = distinct_leaders(validation_field.front());
    const Seed seed = stream_seed(options_, Stream::validation, generations());
    const auto play = [&](std::size_t i, int trial) {
      return objective_.trial(leaders[i].genome, {trial % options_.trials, derive_seed(seed, trial),
                                                  state_.league, trial});
    };
    int played = 0;
    for (const std::size_t field : validation_field) {
      leaders.resize(std::min(leaders.size(), field));
      const int end = played + evaluations_a_round * options_.trials;
      std::vector<Fixture> fixtures;
      fixtures.reserve(leaders.size());
      for (std::size_t i = 0; i < leaders.size(); ++i) fixtures.push_back({i, played, end});
      const std::vector<double> sums = play_fixtures(executor_, fixtures, play);
      for (std::size_t i = 0; i < leaders.size(); ++i) {
        leaders[i].fitness = (leaders[i].fitness * played + sums[i]) / end;
        leaders[i].complete = true;
      }
      trials_played += std::ssize(leaders) * (end - played);
      played = end;
      sort_best_first(leaders);
    }
    return leaders.front();
  }

  void sort_best_first(std::vector<Member<G>>& members) const {
    sort_falling(members, [&](const Member<G>& member) { return standing(member); });
  }

  void report(Result<G>& result) {
    sort_best_first(state_.population);
    const Member<G> best = has_trials() ? validate(result.evaluations) : state_.best;
    result.best = best.genome;
    result.fitness = best.fitness;
    result.generations = generations();
    result.reached_target = on_target(best);
    for (const Generation& row : state_.history) result.evaluations += row.trials_played;
    for (const Member<G>* member = &best; member != nullptr;
         member = member->parent == no_parent ? nullptr : &state_.lineage[member->parent]) {
      result.ancestry.push_back(
          {member->genome, member->fitness, member->born, strategy_.origin(member->variations)});
    }
    std::ranges::reverse(result.ancestry);
    result.history = std::move(state_.history);
    result.population.assign(state_.population.begin(), state_.population.end());
    result.leaders = std::move(state_.leaders);
    result.league = std::move(state_.league);
    result.settings = recorded_settings(std::move(state_.settings), options_);
  }

  const detail::Objective<G>& objective_;
  const Strategy<G>& strategy_;
  const Options& options_;
  Executor executor_;
  State<G> state_;
  Generation record_;             ///< The generation that first reached the highest fitness.
  std::size_t live_lineage_ = 0;  ///< Its size when it was last pruned.
};

}  // namespace

namespace detail {

template <Genome G>
Result<G> run(const Objective<G>& objective, const Breeding<G>& breeding, const Options& options) {
  return Run<G>(objective, *make_strategy(objective, breeding, options), options).to_the_end();
}

template Result<BitString> run(const Objective<BitString>&, const Breeding<BitString>&,
                               const Options&);
template Result<RealVector> run(const Objective<RealVector>&, const Breeding<RealVector>&,
                                const Options&);
template Result<Tree> run(const Objective<Tree>&, const Breeding<Tree>&, const Options&);

Result<RealVector> run(const Objective<RealVector>& objective, const Cmaes& cmaes,
                       const Options& options) {
  return Run<RealVector>(objective, *make_strategy(objective, cmaes, options), options)
      .to_the_end();
}

}  // namespace detail
}  // namespace evocard::gp
