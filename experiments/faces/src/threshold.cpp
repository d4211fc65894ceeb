#include "evocard/faces/threshold.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "evocard/gp/evolve.hpp"
#include "fingerprint.hpp"

namespace evocard::faces {
namespace {

constexpr std::size_t bits_per_threshold = 8;

/// A threshold's place is its index among the grey levels that the image has. The 256 values of a
/// gene are spread over those, so a dim image is no needle in a haystack.
struct Coding {
  int places;

  /// In rising order.
  [[nodiscard]] std::vector<int> decode(const gp::BitString& bits) const {
    std::vector<int> chosen;
    for (std::size_t first = 0; first < bits.size(); first += bits_per_threshold) {
      const auto gene = static_cast<int>(gp::bits_to_number(bits, first, bits_per_threshold));
      chosen.push_back(gene * places / grey_levels);
    }
    std::ranges::sort(chosen);
    return chosen;
  }

  [[nodiscard]] gp::BitString encode(const std::vector<int>& chosen) const {
    gp::BitString bits;
    bits.reserve(chosen.size() * bits_per_threshold);
    for (const int place : chosen) {
      const int gene = (std::clamp(place, 0, places - 1) * grey_levels + places - 1) / places;
      for (std::size_t bit = bits_per_threshold; bit-- > 0;) bits.push_back(gene >> bit & 1);
    }
    return bits;
  }
};

struct SplitLevels {
  using Genome = gp::BitString;

  const Histogram* histogram;
  int classes;
  /// Above the lightest level there would be nothing to split off.
  Coding coding{static_cast<int>(histogram->levels().size()) - 1};

  [[nodiscard]] Thresholds thresholds_of(const Genome& bits) const {
    Thresholds thresholds = coding.decode(bits);
    for (int& place : thresholds) place = histogram->levels()[place];
    return thresholds;
  }

  Genome create(Random& random) const {
    return gp::random_bits(random, (classes - 1) * bits_per_threshold);
  }
  [[nodiscard]] double fitness(const Genome& bits) const {
    return histogram->between_class_variance(thresholds_of(bits));
  }
  [[nodiscard]] Genome simplified(const Genome& bits) const {
    return coding.encode(coding.decode(bits));
  }
};

/// Moves all thresholds, mostly the same way and not far. The best place for one depends on the
/// next, so the fitness has ridges that no change to a single threshold can climb.
struct Creep {
  static constexpr std::string_view name = "creep";
  Coding coding;

  void operator()(Random& random, gp::BitString& bits) const {
    std::vector<int> chosen = coding.decode(bits);
    const double reach = std::pow(32, std::pow(random.uniform(), 2));
    const double drift = random.normal(0, reach);
    for (int& place : chosen) {
      place += static_cast<int>(std::lround(random.normal(drift, 0.6 * reach)));
    }
    bits = coding.encode(chosen);
  }
};

/// Puts one threshold anywhere, which moves a class to another hill of the histogram.
struct Leap {
  static constexpr std::string_view name = "leap";
  Coding coding;

  void operator()(Random& random, gp::BitString& bits) const {
    std::vector<int> chosen = coding.decode(bits);
    random.pick(chosen) = random.below(coding.places);
    bits = coding.encode(chosen);
  }
};

/// Of individuals that are nearly alike only the fittest keeps its score, so several peaks are
/// climbed at once.
struct OneToAPeak {
  Coding coding;

  std::vector<double> operator()(Random& /*random*/,
                                 std::span<const gp::Individual<gp::BitString>> population,
                                 gp::Archive& /*archive*/) const {
    constexpr int reach = 6;
    const auto near = [](int place, int other) { return std::abs(place - other) <= reach; };
    std::vector<std::size_t> order(population.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](std::size_t i) { return std::pair(-population[i].fitness, i); });
    // The fitter individuals, by their first threshold, with an empty band at each end.
    std::vector<std::vector<std::vector<int>>> bands(coding.places / reach + 3);
    std::vector<double> scores(population.size());
    for (const std::size_t index : order) {
      std::vector<int> chosen = coding.decode(population[index].genome);
      // A neighbour is nearly as fit, so looking from the least fit soon finds one.
      const auto has_neighbour = [&](std::size_t band) {
        return std::any_of(bands[band].rbegin(), bands[band].rend(), [&](const auto& other) {
          return std::ranges::equal(chosen, other, near);
        });
      };
      const std::size_t band = chosen.front() / reach + 1;
      if (!has_neighbour(band) && !has_neighbour(band - 1) && !has_neighbour(band + 1))
        scores[index] = population[index].fitness;
      bands[band].push_back(std::move(chosen));
    }
    return scores;
  }
};

gp::Breeding<gp::BitString> breeding_for(Method method, const SplitLevels& problem) {
  if (method == Method::standard) {
    const double one_bit = 1.0 / static_cast<double>((problem.classes - 1) * bits_per_threshold);
    return {.select = gp::Roulette{},
            .variations = {{0.7, gp::OnePointCrossover{}}, {1.0, gp::BitMutation{one_bit}}}};
  }
  if (method == Method::logic_mutation) {
    return {.select = gp::EliteSelection{},
            .variations = {{0.7, gp::OnePointCrossover{}, gp::Keep::best_two},
                           {0.3, gp::LogicMutation{}},
                           {0.5, gp::InversionMutation{}}}};
  }
  return {.select = gp::EliteSelection{0.1},
          .variations = {{0.15, Leap{problem.coding}}, {1.0, Creep{problem.coding}}},
          .elites = 3,
          .score = OneToAPeak{problem.coding}};
}

}  // namespace

Thresholded evolve_thresholds(const Histogram& histogram, const Segmentation& segmentation) {
  const int classes = std::min(segmentation.classes, static_cast<int>(histogram.levels().size()));
  if (classes < 2) return {};

  gp::Options options = segmentation.options;
  if (options.patience == 0) options.patience = 10 * (classes - 1) * (classes - 1);
  options.settings = {{"classes", std::to_string(classes)},
                      {"method", std::string(method_names[static_cast<int>(segmentation.method)])},
                      {"picture", fingerprint(histogram.counts())}};
  const SplitLevels problem{&histogram, classes};
  const auto result = gp::evolve(problem, breeding_for(segmentation.method, problem), options);

  Thresholded found{problem.thresholds_of(result.best), result.fitness, result.evaluations};
  for (const gp::Generation& generation : result.history) {
    found.evaluations_to_best += generation.trials_played;
    if (generation.best_fitness == result.fitness) break;
  }
  return found;
}

}  // namespace evocard::faces
