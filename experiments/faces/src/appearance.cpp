#include "evocard/faces/appearance.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "evocard/faces/features.hpp"

namespace evocard::faces {
namespace {

/// A part of the head, in eye distances from the point between the eyes.
struct Region {
  double half_width;
  double top;
  double bottom;
};

/// From the hair to the chin, and from above the brows to the mouth.
constexpr std::array regions{Region{1.32, -1.55, 1.82}, Region{1.05, -0.8, 1.45}};

struct View {
  bool mirrored = false;
  /// How far the outline of the head moves against the nose, as when the head turns or nods.
  Point turn = 0;
  double zoom = 1;
};

constexpr std::array views{View{},
                           View{.mirrored = true},
                           View{.turn = {0.2, 0}},
                           View{.turn = {-0.2, 0}},
                           View{.turn = {0, 0.15}},
                           View{.turn = {0, -0.15}},
                           View{.zoom = 1.08},
                           View{.zoom = 0.93}};

Point seen_from(const View& view, Point place) {
  const auto dome = [](double share) { return std::max(1 - share * share, 0.0); };
  const double height = dome(place.real() / 1.15) * dome((place.imag() - 0.3) / 1.9);
  const Point moved = (place + view.turn * (1 - height)) * view.zoom;
  return view.mirrored ? -std::conj(moved) : moved;
}

Patch look(const Pyramid& picture, const Pose& face, const Region& region, const View& view) {
  constexpr int last = model_window.columns - 1;
  const double across = 2 * region.half_width / last;
  const double down = (region.bottom - region.top) / last;
  std::array<Point, model_window.size()> places;
  for (int index = 0; index < std::ssize(places); ++index) {
    const auto [row, column] = std::div(index, model_window.columns);
    places[index] = seen_from(view, {column * across - region.half_width, region.top + row * down});
  }
  Patch patch;
  picture.sample(places, across, face, patch);
  return patch;
}

/// Appends the values, moved to a mean of zero and scaled to that length.
void append_scaled(Appearance& appearance, std::span<const float> values, double length) {
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / std::ssize(values);
  double squares = 0;
  for (const float value : values) squares += (value - mean) * (value - mean);
  const double scale = squares > 0 ? length / std::sqrt(squares) : 0;
  for (const float value : values) appearance.push_back(static_cast<float>((value - mean) * scale));
}

Appearance appearance_from(const View& view, const Pyramid& picture, const Pose& face) {
  // The brightness, which follows the edges, changes too much with the light.
  constexpr int edge_features = feature_grid * feature_grid * edge_directions;
  Appearance appearance;
  appearance.reserve(regions.size() * edge_features);
  for (const Region& region : regions) {
    const Features features = describe(look(picture, face, region, view));
    append_scaled(appearance, std::span(features).first(edge_features),
                  std::sqrt(1.0 / regions.size()));
  }
  return appearance;
}

}  // namespace

Appearance appearance_at(const Pyramid& picture, const Pose& face) {
  return appearance_from({}, picture, face);
}

std::vector<Appearance> views_at(const Pyramid& picture, const Pose& face) {
  std::vector<Appearance> all;
  all.reserve(views.size());
  for (const View& view : views) all.push_back(appearance_from(view, picture, face));
  return all;
}

}  // namespace evocard::faces
