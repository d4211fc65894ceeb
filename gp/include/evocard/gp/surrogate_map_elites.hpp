#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "evocard/gp/linear_surrogate.hpp"
#include "evocard/gp/map_elites.hpp"

namespace evocard::gp {

/// MAP-Elites for a costly fitness, after Zhang et al.'s DSA-ME (arXiv:2112.03534). A surrogate
/// learns the fitness and the traits from all that is evaluated. Each generation first runs
/// MAP-Elites on its predictions, and evaluates only elites of that search.
template <Genome G>
struct SurrogateMapElites {
  MapElites<G> map;
  int feature_count = 0;
  /// Adds the genome's features to an empty list.
  std::function<void(const G&, Features&)> describe = {};
  double ridge = 1;        ///< See LinearSurrogate.
  int predictions = 1000;  ///< For each child that is evaluated.
  /// When two individuals contest a cell, the weight of what was measured against that of the
  /// prediction. Below 1, luck counts for less.
  double trust = 1;
  /// What evidence keeps of its weight in a generation. A linear model holds only nearby, so it
  /// should follow the search.
  double memory = 0.97;
};

namespace detail {

/// MAP-Elites on a model's predictions.
template <Genome G>
class PredictedMap {
 public:
  struct Entry {
    G genome;
    std::size_t ancestor = 0;      ///< The real elite that it descends from.
    std::uint32_t variations = 0;  ///< As in Birth.
    double fitness = 0;
  };

  PredictedMap(const SurrogateMapElites<G>& method, const LinearSurrogate& surrogate,
               LinearModel model, const std::vector<Entry>& start)
      : method_(method), surrogate_(surrogate), grid_(method.map.axes), model_(std::move(model)) {
    for (const Entry& entry : start) offer(entry);
  }

  void search(Random& random, std::int64_t steps) {
    // The leader breeds more often, since the single best genome is wanted as well as the map.
    constexpr double leader_share = 0.1;
    const Variations<G>& variations = method_.map.variations;
    Entry child{};
    for (std::int64_t step = 0; step < steps; ++step) {
      child = random.chance(leader_share) ? leader() : random.pick(entries_);
      for (std::size_t which = 0; which < variations.size(); ++which) {
        if (!random.chance(variations[which].rate)) continue;
        child.variations |= 1U << which;
        if (variations[which].change_one) {
          variations[which].change_one(random, child.genome);
        } else {
          G mate = random.pick(entries_).genome;
          variations[which].change_two(random, child.genome, mate);
        }
      }
      offer(child);
    }
  }

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] const Entry& leader() const { return entries_[leader_]; }

 private:
  void offer(const Entry& entry) {
    features_.clear();
    method_.describe(entry.genome, features_);
    surrogate_.check(features_);
    const double fitness = model_.fitness(features_);
    model_.traits(features_, traits_);
    const auto [found, is_vacant] = places_.try_emplace(grid_.number_of(traits_), entries_.size());
    const std::size_t place = found->second;
    if (is_vacant) {
      entries_.push_back(entry);
    } else if (fitness > entries_[place].fitness) {
      entries_[place] = entry;
    } else {
      return;
    }
    entries_[place].fitness = fitness;
    if (fitness > leader().fitness) leader_ = place;
  }

  const SurrogateMapElites<G>& method_;
  const LinearSurrogate& surrogate_;
  Grid grid_;
  LinearModel model_;
  std::vector<Entry> entries_;
  std::unordered_map<std::uint64_t, std::size_t> places_;  ///< By cell.
  std::size_t leader_ = 0;
  Features features_;
  Traits traits_;
};

template <Genome G>
class SurrogateMapElitesStrategy final : public MapElitesStrategy<G> {
 public:
  SurrogateMapElitesStrategy(SurrogateMapElites<G> method, const Setup<G>& setup)
      : Base(method.map, setup),
        method_(std::move(method)),
        surrogate_(method_.feature_count, method_.map.axes.size(), method_.ridge) {
    if (!method_.describe) throw InputError("the surrogate needs a function that gives features");
    require_within("the number of predictions", method_.predictions, 1, 100'000'000);
    if (!(method_.trust >= 0 && method_.trust <= 1 && method_.memory > 0 && method_.memory <= 1))
      throw InputError("the surrogate's trust and memory must be between 0 and 1");
  }

  [[nodiscard]] Settings settings() const override {
    Settings settings = Base::settings();
    settings["surrogate"] = fmt::format(
        "{} features, ridge {}, {} predictions, trust {}, memory {}", method_.feature_count,
        method_.ridge, method_.predictions, method_.trust, method_.memory);
    return settings;
  }

 private:
  using Base = MapElitesStrategy<G>;
  using Individuals = std::vector<Individual<G>>;
  using Entry = typename PredictedMap<G>::Entry;
  using typename Base::Step;

  /// Half of the predictions search under the likeliest model. The rest go on from there under a
  /// few sampled ones, each of which chooses a share of the children.
  Individuals breed(Random& random) override {
    const Individuals& elites = this->population();
    const int size = this->setup().population;
    const int samples = std::min(size, 8);
    const std::int64_t half = std::int64_t{size} * method_.predictions / 2;
    surrogate_.fit(this->memory().model);
    model_ = surrogate_.mean();

    std::vector<Entry> start;
    start.reserve(elites.size());
    for (const Individual<G>& elite : elites) start.push_back({elite.genome, start.size()});
    PredictedMap<G> likeliest(method_, surrogate_, *model_, start);
    likeliest.search(random, half);

    Individuals children;
    for (int sample = 1; sample <= samples; ++sample) {
      PredictedMap<G> sampled(method_, surrogate_, surrogate_.sample(random), likeliest.entries());
      sampled.search(random, half / samples + 1);
      std::vector<Entry> offered = sampled.entries();
      random.shuffle(offered);
      offered.insert(offered.begin(), sampled.leader());
      for (const Entry& entry : offered) {
        if (std::ssize(children) == std::int64_t{size} * sample / samples) break;
        if (!holds(elites, entry.genome) && !holds(children, entry.genome))
          children.push_back(child_from(entry));
      }
    }
    return children;
  }

  static bool holds(const Individuals& individuals, const G& genome) {
    return std::ranges::find(individuals, genome, &Individual<G>::genome) != individuals.end();
  }

  [[nodiscard]] Individual<G> child_from(const Entry& entry) const {
    const Individual<G>& elite = this->population()[entry.ancestor];
    return {.genome = entry.genome,
            .birth = {this->generations() + 1, entry.variations,
                      std::make_shared<Parent<G>>(elite.genome, elite.fitness, elite.birth)}};
  }

  Step update(Random& random, Individuals batch) override {
    std::vector<double>& sums = this->memory().model;
    sums.resize(surrogate_.sum_count());
    if (!this->within_generation()) {
      for (double& sum : sums) sum *= method_.memory;
    }
    for (const Individual<G>& one : batch)
      surrogate_.learn(sums, features_of(one.genome), {one.fitness, one.traits});
    return Base::update(random, std::move(batch));
  }

  [[nodiscard]] bool displaces(const Individual<G>& newcomer,
                               const Individual<G>& elite) const override {
    if (!model_ || newcomer.provisional || elite.provisional)
      return Base::displaces(newcomer, elite);
    const auto estimate = [&](const Individual<G>& one) {
      return this->merit(one) +
             (1 - method_.trust) * (model_->fitness(features_of(one.genome)) - one.fitness);
    };
    return estimate(newcomer) >= estimate(elite);
  }

  void check_state(const StrategyState<G>& state) const override {
    Base::check_state(state);
    if (state.generations > 0 && state.model.size() != surrogate_.sum_count())
      throw InputError("the saved surrogate is not of these features");
  }

  [[nodiscard]] Features features_of(const G& genome) const {
    Features features;
    method_.describe(genome, features);
    surrogate_.check(features);
    return features;
  }

  SurrogateMapElites<G> method_;
  LinearSurrogate surrogate_;
  std::optional<LinearModel> model_;  ///< The one that bred this generation; none in the first.
};

}  // namespace detail

template <Genome G>
std::unique_ptr<Strategy<G>> make_strategy(const SurrogateMapElites<G>& method,
                                           const Setup<G>& setup) {
  return std::make_unique<detail::SurrogateMapElitesStrategy<G>>(method, setup);
}

}  // namespace evocard::gp
