#include "evocard/faces/detail/appearance.hpp"

#include <algorithm>
#include <numeric>

#include "evocard/faces/detail/features.hpp"

namespace evocard::faces {
namespace {

/// From the hair to the chin.
constexpr Window head_window{.columns = 28, .rows = 36, .density = 11, .eye_row = 16};
/// Edges change less with the light than grey levels do, so they count for more.
constexpr float edge_emphasis = 2;

void look(const Pyramid& picture, const Window& window, const Pose& face, View view,
          std::span<float> samples) {
  picture.sample(window, face, samples);
  if (view == View::direct) return;
  for (int row = 0; row < window.rows; ++row) {
    std::ranges::reverse(samples.subspan(row * window.columns, window.columns));
  }
}

/// Appends the values, moved to a mean of zero and scaled to that length.
void append_scaled(Appearance& appearance, std::span<const float> values, double length) {
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / std::ssize(values);
  double squares = 0;
  for (const float value : values) squares += (value - mean) * (value - mean);
  const double scale = squares > 0 ? length / std::sqrt(squares) : 0;
  for (const float value : values) appearance.push_back(static_cast<float>((value - mean) * scale));
}

}  // namespace

Appearance appearance_at(const Pyramid& picture, const Pose& face, View view) {
  std::array<float, head_window.size()> head;
  look(picture, head_window, face, view, head);
  std::vector<float> oval;
  for (int index = 0; index < head_window.size(); ++index) {
    const auto [row, column] = std::div(index, head_window.columns);
    const Point place((2 * column + 1.0) / head_window.columns - 1,
                      (2 * row + 1.0) / head_window.rows - 1);
    if (std::norm(place) <= 1) oval.push_back(head[index]);
  }
  Patch patch;
  look(picture, model_window, face, view, patch);

  Appearance appearance;
  append_scaled(appearance, oval, 1);
  append_scaled(appearance, describe(patch), edge_emphasis);
  return appearance;
}

}  // namespace evocard::faces
