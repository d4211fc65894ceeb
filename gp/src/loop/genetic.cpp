#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "evocard/support/error.hpp"
#include "loop/strategy.hpp"
#include "statistics.hpp"

namespace evocard::gp {
namespace {

constexpr std::size_t candidates_for_a_place = 2;

template <Genome G>
class Genetic final : public Strategy<G> {
 public:
  Genetic(const detail::Objective<G>& objective, const Breeding<G>& breeding, int population)
      : objective_(objective), breeding_(breeding), size_(population) {
    if (breeding.variations.size() > 32) throw InputError("at most 32 variations can be used");
  }

  [[nodiscard]] Settings settings() const override {
    Settings settings = breeding_.settings;
    settings["elites"] = std::to_string(breeding_.elites);
    std::string& list = settings["variations"];
    for (const Variation<G>& variation : breeding_.variations) {
      list += fmt::format("{}{} {}{}", list.empty() ? "" : ", ", variation.name, variation.rate,
                          variation.keep == Keep::best_two ? " (best two)" : "");
    }
    std::uint64_t start = 0;
    for (const G& genome : breeding_.start) start = derive_seed(start, content_hash(genome));
    if (!breeding_.start.empty()) settings["starting genomes"] = fmt::format("{:016x}", start);
    return settings;
  }

  std::vector<Member<G>> first(Random& random, State<G>& /*state*/) const override {
    std::vector<Member<G>> members(size_);
    for (std::size_t i = 0; i < size_; ++i) {
      members[i].genome =
          i < breeding_.start.size() ? breeding_.start[i] : objective_.create(random);
    }
    return members;
  }

  std::vector<Member<G>> next(Random& random, State<G>& state,
                              const Assessor<G>& assessor) const override {
    std::vector<Member<G>> members = elites(state);
    const std::size_t wanted = size_ - members.size();
    // Variations that keep the best two already play all their children.
    const bool screens =
        assessor.can_forecast() &&
        std::ranges::count(breeding_.variations, Keep::best_two, &Variation<G>::keep) == 0;
    const std::size_t bred = screens ? candidates_for_a_place * wanted : wanted;
    Brood brood{.sources = breeding_.select(random, state.scores, bred + bred % 2)};
    brood.children.reserve(brood.sources.size());
    for (const std::size_t source : brood.sources) {
      brood.children.push_back(state.population.at(source));
      brood.children.back().variations = 0;
    }
    for (std::size_t step = 0; step < breeding_.variations.size(); ++step) {
      if (breeding_.variations[step].keep == Keep::best_two) {
        vary_keeping_best(random, step, brood, assessor);
      } else {
        vary(random, step, brood.children);
      }
    }
    if (screens) screen(brood, wanted, assessor);
    brood.children.resize(wanted);
    record_parents(brood, state);
    std::ranges::move(brood.children, std::back_inserter(members));
    return members;
  }

  std::vector<double> scores(Random& random, State<G>& state) const override {
    if (!breeding_.score) return Strategy<G>::scores(random, state);
    const std::vector<Individual<G>> individuals(state.population.begin(), state.population.end());
    std::vector<double> scores = breeding_.score(random, individuals, state.archive);
    if (scores.size() != size_) throw InputError("scoring must give each individual one score");
    return scores;
  }

  [[nodiscard]] std::string origin(std::uint32_t variations) const override {
    std::string names;
    for (std::size_t step = 0; step < breeding_.variations.size(); ++step) {
      if ((variations >> step & 1) == 0) continue;
      names += (names.empty() ? "" : ", ") + breeding_.variations[step].name;
    }
    return names;
  }

 private:
  /// Children in pairs, and the members of the last generation that they began as.
  struct Brood {
    std::vector<std::size_t> sources;
    std::vector<Member<G>> children = {};
  };

  /// The best distinct genomes. At least one place is left for a child.
  [[nodiscard]] std::vector<Member<G>> elites(const State<G>& state) const {
    std::vector<Member<G>> kept;
    kept.reserve(size_);
    const auto count = std::min<std::size_t>(std::max(breeding_.elites, 0), size_ - 1);
    // A heap yields the few best without sorting them all.
    std::vector<std::pair<double, std::ptrdiff_t>> heap;
    for (std::ptrdiff_t i = 0; count > 0 && i < std::ssize(state.scores); ++i) {
      heap.emplace_back(state.scores[i], -i);
    }
    for (std::ranges::make_heap(heap); kept.size() < count && !heap.empty(); heap.pop_back()) {
      std::ranges::pop_heap(heap);
      const Member<G>& member = state.population[-heap.back().second];
      if (std::ranges::count(kept, member.genome, &Member<G>::genome) == 0) kept.push_back(member);
    }
    return kept;
  }

  void vary(Random& random, std::size_t step, std::vector<Member<G>>& children) const {
    const Variation<G>& variation = breeding_.variations[step];
    const std::size_t group = variation.change_one ? 1 : 2;
    std::array<G, 2> before;
    for (std::size_t i = 0; i + group <= children.size(); i += group) {
      if (!random.chance(variation.rate)) continue;
      for (std::size_t j = 0; j < group; ++j) before[j] = children[i + j].genome;
      if (group == 1) {
        variation.change_one(random, children[i].genome);
      } else {
        variation.change_two(random, children[i].genome, children[i + 1].genome);
      }
      for (std::size_t j = 0; j < group; ++j) {
        if (children[i + j].genome == before[j]) continue;
        children[i + j].assessed = false;
        children[i + j].variations |= 1U << step;
      }
    }
  }

  void vary_keeping_best(Random& random, std::size_t step, Brood& brood,
                         const Assessor<G>& assessor) const {
    const std::size_t count = brood.children.size();
    std::vector<Member<G>> families = brood.children;
    vary(random, step, families);
    std::ranges::move(brood.children, std::back_inserter(families));
    assessor.assess(families);
    const std::vector<std::size_t> sources = brood.sources;
    for (std::size_t i = 0; i + 1 < count; i += 2) {
      // Children come first, so that they win ties and the search keeps moving. One that did not
      // change is no rival to the parent that it equals.
      std::vector<std::size_t> family;
      for (const std::size_t child : {i, i + 1}) {
        if ((families[child].variations >> step & 1) != 0) family.push_back(child);
      }
      family.insert(family.end(), {count + i, count + i + 1});
      sort_falling(family, [&](std::size_t one) { return assessor.merit(families[one]); });
      for (std::size_t j = 0; j < 2; ++j) {
        brood.children[i + j] = std::move(families[family[j]]);
        brood.sources[i + j] = sources[family[j] % count];
      }
    }
  }

  /// Gives each of the first places to the most promising of its candidates. Choosing among a few,
  /// not among all, keeps the variety that the estimates cannot judge yet.
  static void screen(Brood& brood, std::size_t places, const Assessor<G>& assessor) {
    std::vector<double> merits = assessor.forecast(brood.children);
    for (std::size_t rival = places; rival < candidates_for_a_place * places; ++rival) {
      const std::size_t place = rival % places;
      if (merits[rival] <= merits[place]) continue;
      merits[place] = merits[rival];
      brood.children[place] = std::move(brood.children[rival]);
      brood.sources[place] = brood.sources[rival];
    }
  }

  /// A child that changed is born now, of a parent that joins the lineage.
  static void record_parents(Brood& brood, State<G>& state) {
    std::vector<std::int32_t> places(state.population.size(), no_parent);
    for (std::size_t i = 0; i < brood.children.size(); ++i) {
      Member<G>& child = brood.children[i];
      const Member<G>& source = state.population[brood.sources[i]];
      if (child.variations == 0) {
        child.variations = source.variations;
        continue;
      }
      std::int32_t& place = places[brood.sources[i]];
      if (place == no_parent) {
        place = static_cast<std::int32_t>(state.lineage.size());
        state.lineage.push_back(source);
      }
      child.parent = place;
      child.born = static_cast<std::int32_t>(state.history.size()) + 1;
    }
  }

  const detail::Objective<G>& objective_;
  const Breeding<G>& breeding_;
  std::size_t size_;
};

}  // namespace

template <Genome G>
std::unique_ptr<Strategy<G>> make_strategy(const detail::Objective<G>& objective,
                                           const Breeding<G>& breeding, const Options& options) {
  return std::make_unique<Genetic<G>>(objective, breeding, options.population);
}

template std::unique_ptr<Strategy<BitString>> make_strategy(const detail::Objective<BitString>&,
                                                            const Breeding<BitString>&,
                                                            const Options&);
template std::unique_ptr<Strategy<RealVector>> make_strategy(const detail::Objective<RealVector>&,
                                                             const Breeding<RealVector>&,
                                                             const Options&);
template std::unique_ptr<Strategy<Tree>> make_strategy(const detail::Objective<Tree>&,
                                                       const Breeding<Tree>&, const Options&);

}  // namespace evocard::gp
