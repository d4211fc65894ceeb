#include "evocard/faces/histogram.hpp"

#include <algorithm>

namespace evocard::faces {
namespace {

/// Calls `visit(first, end)` with the levels of each class.
void for_each_class(std::span<const int> thresholds, const auto& visit) {
  int first = 0;
  for (const int threshold : thresholds) {
    visit(first, threshold + 1);
    first = threshold + 1;
  }
  visit(first, grey_levels);
}

}  // namespace

Histogram::Histogram(const Image& image) : counts_(grey_levels) {
  for (const std::uint8_t level : image.pixels) ++counts_[level];
  for (int level = 0; level < grey_levels; ++level) {
    if (counts_[level] > 0) levels_.push_back(level);
    count_below_[level + 1] = count_below_[level] + counts_[level];
    sum_below_[level + 1] = sum_below_[level] + static_cast<double>(level) * counts_[level];
  }
  mean_ = sum_below_.back() / count_below_.back();
}

double Histogram::variance_of(int first, int end) const {
  const double count = count_below_[end] - count_below_[first];
  if (count == 0) return 0;
  const double excess = sum_below_[end] - sum_below_[first] - count * mean_;
  return excess * excess / (count * count_below_.back());
}

double Histogram::between_class_variance(std::span<const int> thresholds) const {
  double variance = 0;
  for_each_class(thresholds, [&](int first, int end) { variance += variance_of(first, end); });
  return variance;
}

double Histogram::exact_optimum(int classes) const {
  // best[end] is the most that the classes so far make of the levels below `end`.
  std::array<double, grey_levels + 1> best{};
  for (int end = 0; end <= grey_levels; ++end) best[end] = variance_of(0, end);
  for (int added = 1; added < classes; ++added) {
    for (int end = grey_levels; end > 0; --end) {
      for (int first = 0; first < end; ++first) {
        best[end] = std::max(best[end], best[first] + variance_of(first, end));
      }
    }
  }
  return best.back();
}

Image Histogram::segment(const Image& image, std::span<const int> thresholds) const {
  std::array<std::uint8_t, grey_levels> shades{};
  for_each_class(thresholds, [&](int first, int end) {
    const double count = std::max(count_below_[end] - count_below_[first], 1.0);
    std::fill(shades.begin() + first, shades.begin() + end,
              to_grey((sum_below_[end] - sum_below_[first]) / count));
  });
  Image segmented = image;
  for (std::uint8_t& pixel : segmented.pixels) pixel = shades[pixel];
  return segmented;
}

}  // namespace evocard::faces
