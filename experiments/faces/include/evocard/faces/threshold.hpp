#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "evocard/faces/histogram.hpp"
#include "evocard/gp/options.hpp"

namespace evocard::faces {

/// Genetic algorithms for thresholds. They share the genome and the rule for stopping.
enum class Method {
  /// Niches, and a mutation that moves the thresholds together by small steps.
  creep,
  /// Elite selection, crossover that keeps the best two, logic mutation and inversion.
  logic_mutation,
  /// Roulette, one-point crossover and bit mutation.
  standard,
};
/// As `--method` and stored runs spell them. "thesis" is not the thesis of the card game.
constexpr std::array<std::string_view, 3> method_names{"creep", "thesis", "standard"};

constexpr int max_classes = 5;

struct Segmentation {
  int classes = 2;
  Method method = Method::creep;
  /// With no patience given, it is one that suits the number of classes.
  gp::Options options{.population = 20, .generations = 2000};
};

struct Thresholded {
  /// One fewer than the classes or, if the image has fewer grey levels, than those. Each is the
  /// lightest level of its class.
  Thresholds thresholds;
  double variance = 0;
  /// Sets of thresholds that were scored; one that recurs is scored once.
  std::int64_t evaluations = 0;
  /// How many of them it took to reach the result.
  std::int64_t evaluations_to_best = 0;
};

/// Evolves thresholds for the greatest between-class variance.
Thresholded evolve_thresholds(const Histogram& histogram, const Segmentation& segmentation);

}  // namespace evocard::faces
