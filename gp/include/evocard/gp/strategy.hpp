#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "evocard/gp/detail/numbers.hpp"
#include "evocard/gp/individual.hpp"
#include "evocard/gp/novelty.hpp"
#include "evocard/gp/options.hpp"
#include "evocard/gp/pareto.hpp"
#include "evocard/support/error.hpp"

namespace evocard::gp {

/// What a strategy knows of its problem. `evolve` fills it in from the problem and the Options.
template <Genome G>
struct Setup {
  std::function<G(Random&)> create;
  int population = 100;
  Seed seed = 1;
  double parsimony = 0;
  std::optional<double> target = {};  ///< An individual that reaches it is best, whatever its size.
  bool noisy = false;                 ///< Survivors are asked for again in each generation.
  /// Predicts the fitness of genomes, apart from a constant. A genetic algorithm then screens its
  /// children with it.
  std::function<std::vector<double>(std::span<const G>)> surrogate = {};
};

/// All that a strategy remembers between generations, which is what a checkpoint keeps of it.
/// There is no generator in it, because each generation derives its own from the seed.
template <Genome G>
struct StrategyState {
  int generations = 0;  ///< That are finished.
  std::vector<Individual<G>> population;
  std::vector<double> scores;  ///< What selection sees of the population.
  Individual<G> best = {};
  Archive archive;
  std::vector<double> model;  ///< Any other numbers, such as a search distribution.
};

/// An optimiser that is driven from outside: `ask` for genomes, evaluate them in any way, and
/// `tell` their outcomes. `make_strategy` makes the built-in ones.
///
/// A new strategy implements `propose` and `update`. If it keeps what it learns in `memory()` and
/// draws only from the generators that it is given, `evolve` can stop and resume it.
template <Genome G>
class Strategy {
 public:
  explicit Strategy(Setup<G> setup) : setup_(std::move(setup)) {
    detail::require_within("the population", setup_.population, 2, 1'000'000);
    if (!std::isfinite(setup_.parsimony)) throw InputError("parsimony must be a finite number");
  }
  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;
  virtual ~Strategy() = default;

  /// The genomes to evaluate next, which stay the same until `tell`. Individuals whose outcome is
  /// known are left out, so there may be none. The caller may repair or improve them in place.
  std::span<G> ask() {
    if (awaits_outcomes_) return asked_;
    if (!within_generation_) {
      random_ = stream(generations() == 0 ? detail::Stream::creation : detail::Stream::breeding);
    }
    batch_ = propose(random_);
    asked_.clear();
    asked_.reserve(batch_.size());
    for (Individual<G>& individual : batch_) {
      if (is_asked_for(individual)) asked_.push_back(std::move(individual.genome));
    }
    awaits_outcomes_ = true;
    return asked_;
  }

  /// Takes an outcome for each genome of the last `ask`, in their order. That usually finishes a
  /// generation, but some strategies ask several times in one. Throws InputError for outcomes that
  /// do not fit, and then still waits for the right ones.
  void tell(std::span<const Outcome> outcomes) {
    if (!awaits_outcomes_) throw InputError("tell must follow ask");
    if (outcomes.size() != asked_.size()) {
      throw InputError("{} genomes were asked for, but {} outcomes were told", asked_.size(),
                       outcomes.size());
    }
    if (!outcomes.empty()) check_outcomes(outcomes);
    record(outcomes);
    awaits_outcomes_ = false;
    Random random = stream(detail::Stream::scoring);
    within_generation_ = update(random, std::move(batch_)) == Step::generation_goes_on;
    if (within_generation_) return;
    if (population().empty())
      throw InputError("the strategy ended a generation with no individual");
    if (++state_.generations == 1 || setup_.noisy || standing(leader()) > standing(best())) {
      state_.best = leader();
    }
  }

  /// The same for plain fitness values.
  void tell(std::span<const double> fitness) {
    std::vector<Outcome> outcomes;
    outcomes.reserve(fitness.size());
    for (const double value : fitness) outcomes.push_back({value});
    tell(outcomes);
  }

  // These describe the last generation that was finished.
  [[nodiscard]] int generations() const { return state_.generations; }
  [[nodiscard]] const std::vector<Individual<G>>& population() const { return state_.population; }
  /// The best of the population, which must not be empty.
  [[nodiscard]] const Individual<G>& leader() const {
    return *std::ranges::max_element(population(), {},
                                     [&](const Individual<G>& one) { return standing(one); });
  }
  /// The best of all generations or, if the fitness is noisy, of the last.
  [[nodiscard]] const Individual<G>& best() const { return state_.best; }
  /// The population's Pareto front. It is empty if the outcomes have no objectives.
  [[nodiscard]] std::vector<Individual<G>> front() const { return pareto_front(population()); }
  /// The elites by cell, if the strategy keeps such an archive.
  [[nodiscard]] virtual std::vector<Elite<G>> archive() const { return {}; }

  /// Orders individuals: greater is better, and of equals the smaller wins.
  [[nodiscard]] std::tuple<bool, bool, double, double> standing(const Individual<G>& one) const {
    return {!one.provisional, setup_.target && one.fitness >= *setup_.target, merit(one),
            -size_of(one.genome)};
  }

  /// For racing: how much each genome of the last `ask` deserves more trials, given its outcome so
  /// far. Those with an infinite priority are always evaluated in full.
  [[nodiscard]] virtual std::vector<double> priorities(std::span<const Outcome> so_far) const {
    std::vector<double> merits(so_far.size());
    for (std::size_t i = 0; i < merits.size(); ++i)
      merits[i] = so_far[i].fitness - penalty(asked_[i]);
    return merits;
  }

  /// The strategy's own parameters. A run is resumed only with the same.
  [[nodiscard]] virtual Settings settings() const { return {}; }
  /// Birth::variations in words.
  [[nodiscard]] virtual std::string origin(std::uint32_t /*variations*/) const { return {}; }

  /// Between generations, a strategy that is restored from this goes on exactly as this one does.
  [[nodiscard]] const StrategyState<G>& state() const { return state_; }
  /// Throws InputError if the state cannot be this strategy's.
  void restore(StrategyState<G> state) {
    check_state(state);
    state_ = std::move(state);
    awaits_outcomes_ = within_generation_ = false;
  }

 protected:
  enum class Step { generation_goes_on, generation_done };

  /// The next batch. Individuals that are marked as evaluated are not asked for, unless the
  /// fitness is noisy.
  virtual std::vector<Individual<G>> propose(Random& random) = 0;
  /// Learns from that batch, now evaluated. A finished generation leaves a population in memory.
  virtual Step update(Random& random, std::vector<Individual<G>> batch) = 0;
  /// These throw InputError for what `update` or `propose` could not work with.
  virtual void check_outcomes(std::span<const Outcome> /*outcomes*/) const {}
  virtual void check_state(const StrategyState<G>& /*restored*/) const {}

  [[nodiscard]] const Setup<G>& setup() const { return setup_; }
  StrategyState<G>& memory() { return state_; }
  /// Whether `propose` follows an `update` that did not finish its generation.
  [[nodiscard]] bool within_generation() const { return within_generation_; }
  [[nodiscard]] double penalty(const G& genome) const { return setup_.parsimony * size_of(genome); }
  [[nodiscard]] double merit(const Individual<G>& one) const {
    return one.fitness - penalty(one.genome);
  }

  /// A first population: the given genomes, and then random ones.
  std::vector<Individual<G>> first_population(Random& random, const std::vector<G>& start) const {
    std::vector<Individual<G>> individuals(setup_.population);
    for (std::size_t i = 0; i < individuals.size(); ++i) {
      individuals[i].genome = i < start.size() ? start[i] : setup_.create(random);
    }
    return individuals;
  }

  /// A `check_state` for strategies that keep a score for each of a population of fixed size.
  void require_scored_population(const StrategyState<G>& state) const {
    const auto size = state.generations == 0 ? 0 : setup_.population;
    if (std::ssize(state.population) != size || std::ssize(state.scores) != size) {
      throw InputError("the saved population does not have {} scored individuals", size);
    }
  }

 private:
  [[nodiscard]] Random stream(detail::Stream purpose) const {
    return Random(detail::stream_seed(setup_.seed, purpose, generations() + 1));
  }

  [[nodiscard]] bool is_asked_for(const Individual<G>& individual) const {
    return setup_.noisy || !individual.evaluated;
  }

  void record(std::span<const Outcome> outcomes) {
    for (std::size_t next = 0; Individual<G> & individual : batch_) {
      if (!is_asked_for(individual)) continue;
      Outcome outcome = detail::made_finite(outcomes[next]);
      individual.genome = std::move(asked_[next++]);
      individual.fitness = outcome.fitness;
      individual.traits = std::move(outcome.traits);
      individual.objectives = std::move(outcome.objectives);
      individual.provisional = outcome.provisional;
      individual.evaluated = true;
    }
  }

  Setup<G> setup_;
  StrategyState<G> state_;
  Random random_{0};
  std::vector<Individual<G>> batch_;  ///< Those that are asked for have lent out their genomes.
  std::vector<G> asked_;
  bool awaits_outcomes_ = false;
  bool within_generation_ = false;
};

/// Lets a function that makes a strategy of the user's own stand where a Breeding would.
template <Genome G, std::invocable<const Setup<G>&> Maker>
std::unique_ptr<Strategy<G>> make_strategy(const Maker& make, const Setup<G>& setup) {
  return make(setup);
}

}  // namespace evocard::gp
