#pragma once

#include <array>
#include <span>
#include <vector>

#include "evocard/faces/image.hpp"

namespace evocard::faces {

/// Grey levels in rising order. A pixel above one is in the next class.
using Thresholds = std::vector<int>;

/// An image's grey levels as running sums, which score a set of thresholds in constant time.
class Histogram {
 public:
  explicit Histogram(const Image& image);

  /// The number of pixels at each level.
  [[nodiscard]] const std::vector<int>& counts() const { return counts_; }
  /// The levels that occur, in rising order.
  [[nodiscard]] const std::vector<int>& levels() const { return levels_; }

  /// Otsu's measure of how well the thresholds split the image.
  [[nodiscard]] double between_class_variance(std::span<const int> thresholds) const;

  /// The most that any thresholds reach, by dynamic programming. It only grades what evolved.
  [[nodiscard]] double exact_optimum(int classes) const;

  /// Each class painted in its mean grey.
  [[nodiscard]] Image segment(const Image& image, std::span<const int> thresholds) const;

 private:
  /// What the class of the levels in [first, end) adds to the between-class variance.
  [[nodiscard]] double variance_of(int first, int end) const;

  std::vector<int> counts_;
  std::vector<int> levels_;
  // The number and the sum of the pixels below each level. Both are exact in a double.
  std::array<double, grey_levels + 1> count_below_{};
  std::array<double, grey_levels + 1> sum_below_{};
  double mean_ = 0;
};

}  // namespace evocard::faces
