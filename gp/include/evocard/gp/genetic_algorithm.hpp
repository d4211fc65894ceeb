#pragma once

#include <algorithm>
#include <cmath>
#include <iterator>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "evocard/gp/breeding.hpp"
#include "evocard/gp/detail/variation_list.hpp"
#include "evocard/gp/strategy.hpp"

namespace evocard::gp {
namespace detail {

template <Genome G>
class GeneticAlgorithm final : public Strategy<G> {
 public:
  GeneticAlgorithm(Breeding<G> breeding, const Setup<G>& setup)
      : Strategy<G>(setup), breeding_(std::move(breeding)) {
    check_variations(breeding_.variations);
    const auto [count, interval, migrants] = breeding_.islands;
    require_within("the number of islands", count, 1, setup.population / 2);
    if (count == 1) return;
    require_within("the interval of migration", interval, 1, 100'000'000);
    require_within("the number of migrants", migrants, 0, setup.population / count - 1);
  }

  [[nodiscard]] Settings settings() const override {
    Settings settings = breeding_settings(breeding_);
    settings["elites"] = std::to_string(breeding_.elites);
    if (const auto [count, interval, migrants] = breeding_.islands; count > 1) {
      settings["islands"] = fmt::format("{}, {} migrants every {}", count, migrants, interval);
    }
    return settings;
  }

  [[nodiscard]] std::string origin(std::uint32_t variations) const override {
    return names_of(breeding_.variations, variations);
  }

  /// An island that lags behind the others must still learn which of its own are best.
  [[nodiscard]] std::vector<double> priorities(std::span<const Outcome> so_far) const override {
    std::vector<double> merits = Strategy<G>::priorities(so_far);
    if (islands() == 1 || !this->setup().noisy) return merits;
    std::vector<std::uint64_t> homes;
    for (int island = 0; island < islands(); ++island) {
      const std::size_t size =
          awaits_families() ? 2 * broods_[island].size : size_of_island(island);
      homes.insert(homes.end(), size, island);
    }
    return priorities_within_groups(merits, homes);
  }

 private:
  using Individuals = std::vector<Individual<G>>;
  using typename Strategy<G>::Step;

  static constexpr std::size_t candidates_for_a_place = 2;

  /// One island's next generation in the making.
  struct Brood {
    Individuals elites;
    std::size_t size;  ///< Of the offspring, which is even and may be more than there are places.
    Offspring<G> offspring;
    Offspring<G> challengers = {};  ///< Under Keep::best_two: the same, varied.
  };

  Individuals propose(Random& random) override {
    if (!this->within_generation()) {
      broods_.clear();
      if (this->generations() == 0) return this->first_population(random, breeding_.start);
      migrate();
      for (int island = 0; island < islands(); ++island) broods_.push_back(select(random, island));
      next_variation_ = 0;
    }
    for (; next_variation_ < breeding_.variations.size(); ++next_variation_) {
      if (breeding_.variations[next_variation_].keep == Keep::best_two) return families(random);
      for (Brood& brood : broods_)
        brood.offspring.vary(random, breeding_.variations, next_variation_);
    }
    Individuals next;
    next.reserve(this->setup().population);
    for (int island = 0; Brood & brood : broods_) {
      const std::size_t places = size_of_island(island++) - brood.elites.size();
      if (screens()) screen(brood.offspring, places);
      std::ranges::move(brood.elites, std::back_inserter(next));
      std::ranges::move(std::move(brood.offspring).finish(places, this->generations() + 1),
                        std::back_inserter(next));
    }
    broods_.clear();
    return next;
  }

  Step update(Random& random, Individuals batch) override {
    if (awaits_families()) {
      keep_best_two(std::move(batch));
      return Step::generation_goes_on;
    }
    StrategyState<G>& state = this->memory();
    std::vector<double> scores;
    if (breeding_.score) {
      scores = breeding_.score(random, batch, state.archive);
      if (scores.size() != batch.size())
        throw InputError("scoring must give each individual one score");
    }
    state.scores.resize(batch.size());
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const double score = breeding_.score ? scores[i] : batch[i].fitness;
      state.scores[i] = std::isnan(score) ? -HUGE_VAL : score - this->penalty(batch[i].genome);
    }
    state.population = std::move(batch);
    return Step::generation_done;
  }

  void check_outcomes(std::span<const Outcome> outcomes) const override {
    if (breeding_.select.by_objectives)
      require_objectives(outcomes, this->best().objectives.size());
  }
  void check_state(const StrategyState<G>& state) const override {
    this->require_scored_population(state);
  }

  [[nodiscard]] int islands() const { return breeding_.islands.count; }
  [[nodiscard]] std::size_t start_of_island(int island) const {
    return std::int64_t{this->setup().population} * island / islands();
  }
  [[nodiscard]] std::size_t size_of_island(int island) const {
    return start_of_island(island + 1) - start_of_island(island);
  }
  template <class Values>
  [[nodiscard]] auto on_island(Values& values, int island) const {
    return std::span(values).subspan(start_of_island(island), size_of_island(island));
  }

  [[nodiscard]] bool awaits_families() const { return !broods_.empty(); }

  /// Variations that keep the best two already evaluate all their children.
  [[nodiscard]] bool screens() const {
    return this->setup().surrogate && !keeps_best_two(breeding_.variations);
  }

  void migrate() {
    if (islands() == 1 || this->generations() % breeding_.islands.interval != 0) return;
    StrategyState<G>& state = this->memory();
    const Individuals before = state.population;
    const std::vector<double> scores = state.scores;
    for (int from = 0; from < islands(); ++from) {
      const int to = (from + 1) % islands();
      const std::vector<std::size_t> leaving = best_first(on_island(scores, from));
      const std::vector<std::size_t> staying = best_first(on_island(scores, to));
      for (int i = 0; i < breeding_.islands.migrants; ++i) {
        const std::size_t place = start_of_island(to) + staying.rbegin()[i];
        state.population[place] = on_island(before, from)[leaving[i]];
        state.scores[place] = on_island(scores, from)[leaving[i]];
      }
    }
  }

  Brood select(Random& random, int island) const {
    const auto population = on_island(this->population(), island);
    const auto scores = on_island(this->state().scores, island);
    Individuals kept = elites(population, scores);
    std::size_t bred = (population.size() - kept.size()) * (screens() ? candidates_for_a_place : 1);
    bred += bred % 2;
    std::vector<std::size_t> parents =
        breeding_.select.by_score
            ? breeding_.select.by_score(random, scores, bred)
            : breeding_.select.by_objectives(random, objectives_of(population), bred);
    if (parents.size() != bred)
      throw InputError("selection must choose as many as it is asked for");
    return {std::move(kept), bred, {population, std::move(parents)}};
  }

  /// The best distinct genomes. At least one place is left for a child.
  [[nodiscard]] Individuals elites(std::span<const Individual<G>> population,
                                   std::span<const double> scores) const {
    const auto count = std::min<std::size_t>(std::max(breeding_.elites, 0), population.size() - 1);
    // A heap yields the few best without sorting them all.
    std::vector<std::pair<double, std::ptrdiff_t>> heap;
    for (std::ptrdiff_t i = 0; count > 0 && i < std::ssize(scores); ++i) {
      heap.emplace_back(scores[i], -i);
    }
    Individuals kept;
    for (std::ranges::make_heap(heap); kept.size() < count && !heap.empty(); heap.pop_back()) {
      std::ranges::pop_heap(heap);
      const Individual<G>& one = population[-heap.back().second];
      if (std::ranges::count(kept, one.genome, &Individual<G>::genome) == 0) kept.push_back(one);
    }
    return kept;
  }

  /// For each island, its offspring after the next variation and then before it.
  Individuals families(Random& random) {
    Individuals batch;
    for (Brood& brood : broods_) {
      brood.challengers = brood.offspring;
      brood.challengers.vary(random, breeding_.variations, next_variation_);
      std::ranges::move(brood.challengers.children(), std::back_inserter(batch));
      std::ranges::move(brood.offspring.children(), std::back_inserter(batch));
    }
    return batch;
  }

  void keep_best_two(Individuals batch) {
    auto next = batch.begin();
    for (Brood& brood : broods_) {
      for (Individual<G>& child : brood.challengers.children()) child = std::move(*next++);
      for (Individual<G>& parent : brood.offspring.children()) parent = std::move(*next++);
      Offspring<G> parents = brood.offspring;
      for (std::size_t i = 0; i < brood.size; i += 2) {
        // Children come first, so that they win ties and the search keeps moving. One that did not
        // change is no rival to the parent that it equals.
        std::vector<std::pair<Offspring<G>*, std::size_t>> family;
        for (const std::size_t child : {i, i + 1}) {
          if ((brood.challengers.children()[child].birth.variations >> next_variation_ & 1) != 0)
            family.emplace_back(&brood.challengers, child);
        }
        family.insert(family.end(), {{&parents, i}, {&parents, i + 1}});
        sort_falling(family,
                     [&](auto one) { return this->merit(one.first->children()[one.second]); });
        for (const std::size_t j : {0, 1})
          brood.offspring.replace(i + j, *family[j].first, family[j].second);
      }
    }
    ++next_variation_;
  }

  /// Gives each of the first places to the most promising of its candidates. Choosing among a few,
  /// not among all, keeps the variety that the surrogate cannot judge yet.
  void screen(Offspring<G>& offspring, std::size_t places) const {
    std::vector<G> genomes;
    genomes.reserve(offspring.children().size());
    for (const Individual<G>& child : offspring.children()) genomes.push_back(child.genome);
    std::vector<double> merits = this->setup().surrogate(genomes);
    merits.resize(genomes.size());
    for (std::size_t i = 0; i < merits.size(); ++i) merits[i] -= this->penalty(genomes[i]);
    for (std::size_t rival = places; rival < candidates_for_a_place * places; ++rival) {
      const std::size_t place = rival % places;
      if (merits[rival] <= merits[place]) continue;
      merits[place] = merits[rival];
      offspring.replace(place, offspring, rival);
    }
  }

  Breeding<G> breeding_;
  std::vector<Brood> broods_;  ///< Empty between generations.
  std::size_t next_variation_ = 0;
};

extern template class GeneticAlgorithm<BitString>;
extern template class GeneticAlgorithm<RealVector>;
extern template class GeneticAlgorithm<Tree>;

}  // namespace detail

/// With Keep::best_two, it asks once more in a generation for each such variation.
template <Genome G>
std::unique_ptr<Strategy<G>> make_strategy(const Breeding<G>& breeding, const Setup<G>& setup) {
  return std::make_unique<detail::GeneticAlgorithm<G>>(breeding, setup);
}

}  // namespace evocard::gp
