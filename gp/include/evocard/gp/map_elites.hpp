#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "evocard/gp/detail/variation_list.hpp"
#include "evocard/gp/strategy.hpp"

namespace evocard::gp {

/// One behaviour descriptor, cut into equal cells. A value beyond an end counts as at that end.
struct Axis {
  double low;
  double high;
  int cells;
};

/// MAP-Elites, for problems whose outcomes have a trait for each axis. It keeps the best individual
/// of each cell of a grid, and breeds from elites drawn at random. Only occupied cells take memory.
///
/// With a noisy fitness, an elite is evaluated again on the trials of each child that challenges
/// it, so that a lucky result cannot hold a cell for ever.
template <Genome G>
struct MapElites {
  std::vector<Axis> axes;
  Variations<G> variations = {};
  std::vector<G> start = {};  ///< Members of the first batch; `create` makes the rest.
  Settings settings = {};     ///< Joins Options::settings.
};

/// The quality-diversity score: the sum of the elites' fitness above `floor`, which should be the
/// least possible fitness.
template <Genome G>
double qd_score(const std::vector<Elite<G>>& archive, double floor = 0) {
  double sum = 0;
  for (const Elite<G>& elite : archive) sum += std::max(elite.fitness - floor, 0.0);
  return sum;
}

/// The cells of a map. Its functions throw InputError unless there is a trait for each axis.
class Grid {
 public:
  explicit Grid(std::vector<Axis> axes);

  [[nodiscard]] std::vector<int> cell_of(const Traits& traits) const;
  /// Cells are numbered in lexicographic order.
  [[nodiscard]] std::uint64_t number_of(const Traits& traits) const;
  [[nodiscard]] std::string description() const;
  void check(const Traits& traits) const;

 private:
  std::vector<Axis> axes_;
};

namespace detail {

/// The population is the archive, in the order of its cells.
template <Genome G>
class MapElitesStrategy : public Strategy<G> {
 public:
  MapElitesStrategy(MapElites<G> method, const Setup<G>& setup)
      : Strategy<G>(setup), method_(std::move(method)), grid_(method_.axes) {
    check_plain_variations(method_.variations, "MAP-Elites");
  }

  [[nodiscard]] std::vector<Elite<G>> archive() const override {
    std::vector<Elite<G>> elites;
    elites.reserve(this->population().size());
    for (const Individual<G>& one : this->population()) {
      elites.push_back({one, grid_.cell_of(one.traits)});
    }
    return elites;
  }

  [[nodiscard]] Settings settings() const override {
    Settings settings = breeding_settings(method_);
    settings["strategy"] = "MAP-Elites over " + grid_.description();
    return settings;
  }
  [[nodiscard]] std::string origin(std::uint32_t variations) const override {
    return names_of(method_.variations, variations);
  }

  /// Children race against the others of their cell, its elite included.
  [[nodiscard]] std::vector<double> priorities(std::span<const Outcome> so_far) const override {
    std::vector<double> merits = Strategy<G>::priorities(so_far);
    if (this->within_generation()) {
      std::ranges::fill(merits, HUGE_VAL);
      return merits;
    }
    std::vector<std::uint64_t> cells;
    cells.reserve(so_far.size() + this->population().size());
    for (const Outcome& outcome : so_far) cells.push_back(grid_.number_of(outcome.traits));
    for (const Individual<G>& elite : this->population()) {
      cells.push_back(grid_.number_of(elite.traits));
      merits.push_back(this->merit(elite));
    }
    merits = priorities_within_groups(merits, cells);
    merits.resize(so_far.size());
    return merits;
  }

 protected:
  using Individuals = std::vector<Individual<G>>;
  using typename Strategy<G>::Step;

  /// The children of a generation after the first.
  virtual Individuals breed(Random& random) {
    const Individuals& elites = this->population();
    const int size = this->setup().population;
    std::vector<std::size_t> parents(size + size % 2);
    for (std::size_t& parent : parents) parent = random.below(elites.size());
    return new_children(random, method_.variations, {elites, std::move(parents)}, size,
                        this->generations() + 1);
  }

  /// A newcomer wins a tie, so that the search drifts across plateaus.
  [[nodiscard]] virtual bool displaces(const Individual<G>& newcomer,
                                       const Individual<G>& elite) const {
    return this->standing(newcomer) >= this->standing(elite);
  }

  Individuals propose(Random& random) override {
    const Individuals& elites = this->population();
    if (this->within_generation()) {
      Individuals challenged;
      challenged.reserve(challenged_.size());
      for (const std::size_t place : challenged_) challenged.push_back(elites[place]);
      return challenged;
    }
    return this->generations() == 0 ? this->first_population(random, method_.start) : breed(random);
  }

  Step update(Random& /*random*/, Individuals batch) override {
    Individuals& elites = this->memory().population;
    if (this->within_generation()) {
      // The new outcomes may have moved them to other cells, so they enter again.
      for (const std::size_t place : challenged_) elites[place].evaluated = false;
      std::erase_if(elites, [](const Individual<G>& elite) { return !elite.evaluated; });
      admit(std::move(batch));
      admit(std::move(challengers_));
      return Step::generation_done;
    }
    if (!this->setup().noisy || elites.empty()) {
      admit(std::move(batch));
      return Step::generation_done;
    }
    std::erase_if(batch, [](const Individual<G>& child) { return child.provisional; });
    challenged_.clear();
    for (const Individual<G>& child : batch) {
      const auto elite = std::ranges::lower_bound(elites, cell(child), {}, by_cell());
      if (elite != elites.end() && cell(*elite) == cell(child))
        challenged_.insert(elite - elites.begin());
    }
    challengers_ = std::move(batch);
    return Step::generation_goes_on;
  }

  void check_outcomes(std::span<const Outcome> outcomes) const override {
    for (const Outcome& outcome : outcomes) grid_.check(outcome.traits);
  }
  void check_state(const StrategyState<G>& state) const override {
    if (!std::ranges::is_sorted(state.population, {}, by_cell())) {
      throw InputError("the saved archive is not of this grid");
    }
  }

 private:
  void admit(Individuals newcomers) {
    Individuals& elites = this->memory().population;
    std::map<std::uint64_t, Individual<G>> settlers;
    for (Individual<G>& newcomer : newcomers) {
      const std::uint64_t number = cell(newcomer);
      const auto old = std::ranges::lower_bound(elites, number, {}, by_cell());
      Individual<G>& elite = old != elites.end() && cell(*old) == number ? *old : settlers[number];
      if (!elite.evaluated || displaces(newcomer, elite)) elite = std::move(newcomer);
    }
    if (settlers.empty()) return;
    for (auto& [number, settler] : settlers) elites.push_back(std::move(settler));
    sort_falling(elites,
                 [&](const Individual<G>& one) { return -static_cast<std::int64_t>(cell(one)); });
  }

  [[nodiscard]] std::uint64_t cell(const Individual<G>& one) const {
    return grid_.number_of(one.traits);
  }
  [[nodiscard]] auto by_cell() const {
    return [this](const Individual<G>& one) { return cell(one); };
  }

  MapElites<G> method_;
  Grid grid_;
  // Within a noisy generation: the children that wait, and the places of the elites in their way.
  Individuals challengers_;
  std::set<std::size_t> challenged_;
};

}  // namespace detail

/// With a noisy fitness, it asks twice in a generation: for children, and for the challenged
/// elites.
template <Genome G>
std::unique_ptr<Strategy<G>> make_strategy(const MapElites<G>& method, const Setup<G>& setup) {
  return std::make_unique<detail::MapElitesStrategy<G>>(method, setup);
}

}  // namespace evocard::gp
