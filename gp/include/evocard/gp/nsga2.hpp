#pragma once

#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "evocard/gp/detail/variation_list.hpp"
#include "evocard/gp/selection.hpp"
#include "evocard/gp/strategy.hpp"

namespace evocard::gp {

/// NSGA-II, for problems with several objectives. Parents and children compete for places by their
/// Pareto front, and within a front by crowding distance. The front that does not fit is thinned
/// one point at a time, which spreads it more evenly than one cut does. It takes no parsimony:
/// make the size an objective.
template <Genome G>
struct Nsga2 {
  Variations<G> variations = {};
  std::vector<G> start = {};  ///< Members of the first population; `create` makes the rest.
  Settings settings = {};     ///< Joins Options::settings.
};

namespace detail {

struct Survivor {
  std::size_t index;
  double score;  ///< Greater for an earlier front and, within one, for a less crowded point.
};

/// The `count` best of at least as many points. Repeats of a point come last of all.
std::vector<Survivor> nsga2_survivors(std::span<const Objectives> points, std::size_t count);

/// Infinity in the first front, and less for each later one.
std::vector<double> priorities_by_front(std::span<const Outcome> outcomes);

template <Genome G>
class Nsga2Strategy final : public Strategy<G> {
 public:
  Nsga2Strategy(Nsga2<G> method, const Setup<G>& setup)
      : Strategy<G>(setup), method_(std::move(method)) {
    check_plain_variations(method_.variations, "NSGA-II");
    if (setup.parsimony != 0) throw InputError("NSGA-II takes size as an objective, not parsimony");
  }

  [[nodiscard]] Settings settings() const override {
    Settings settings = breeding_settings(method_);
    settings["strategy"] = "NSGA-II";
    return settings;
  }
  [[nodiscard]] std::string origin(std::uint32_t variations) const override {
    return names_of(method_.variations, variations);
  }
  [[nodiscard]] std::vector<double> priorities(std::span<const Outcome> so_far) const override {
    check_outcomes(so_far);
    return priorities_by_front(so_far);
  }

 private:
  using Individuals = std::vector<Individual<G>>;
  using typename Strategy<G>::Step;

  /// Children come before their parents, so that they win ties and the search keeps moving.
  Individuals propose(Random& random) override {
    if (this->generations() == 0) return this->first_population(random, method_.start);
    const int size = this->setup().population;
    const Individuals& parents = this->population();
    Offspring<G> offspring(parents, Tournament{2}(random, this->state().scores, size + size % 2));
    Individuals batch = new_children(random, method_.variations, std::move(offspring), size,
                                     this->generations() + 1);
    batch.insert(batch.end(), parents.begin(), parents.end());
    return batch;
  }

  Step update(Random& /*random*/, Individuals batch) override {
    StrategyState<G>& state = this->memory();
    state.population.clear();
    state.scores.clear();
    for (const auto [index, score] :
         nsga2_survivors(objectives_of<G>(batch), this->setup().population)) {
      state.population.push_back(std::move(batch[index]));
      state.scores.push_back(score);
    }
    return Step::generation_done;
  }

  void check_outcomes(std::span<const Outcome> outcomes) const override {
    require_objectives(outcomes, this->best().objectives.size());
  }
  void check_state(const StrategyState<G>& state) const override {
    this->require_scored_population(state);
  }

  Nsga2<G> method_;
};

}  // namespace detail

template <Genome G>
std::unique_ptr<Strategy<G>> make_strategy(const Nsga2<G>& method, const Setup<G>& setup) {
  return std::make_unique<detail::Nsga2Strategy<G>>(method, setup);
}

}  // namespace evocard::gp
