#include "evocard/faces/pyramid.hpp"

#include <algorithm>
#include <cmath>

namespace evocard::faces {
namespace {

/// Each level has two pixels for three of the level before.
constexpr double level_ratio = 1.5;
constexpr Point half_pixel(0.5, 0.5);

/// Bilinear, at the nearest point of the picture.
inline float brightness_at(const Image& image, float x, float y) {
  x = std::min(std::max(0.0F, x), static_cast<float>(image.width - 1));
  y = std::min(std::max(0.0F, y), static_cast<float>(image.height - 1));
  const int column = static_cast<int>(x);
  const int row = static_cast<int>(y);
  const float across = x - static_cast<float>(column);
  const float down = y - static_cast<float>(row);
  const int right = column + 1 < image.width ? 1 : 0;
  const std::uint8_t* above = &image(column, row);
  const std::uint8_t* below = row + 1 < image.height ? above + image.width : above;
  const float top = above[0] + across * (above[right] - above[0]);
  const float bottom = below[0] + across * (below[right] - below[0]);
  return top + down * (bottom - top);
}

/// Each pixel is the mean of the area that it covers: one whole pixel each way, and half of the
/// middle one of three.
Image next_level(const Image& image) {
  Image smaller((2 * image.width + 2) / 3, (2 * image.height + 2) / 3);
  const auto covered = [](int index, int size) {
    const int middle = index / 2 * 3 + 1;
    return std::pair(std::min(middle + (index % 2 == 0 ? -1 : 1), size - 1),
                     std::min(middle, size - 1));
  };
  for (int y = 0; y < smaller.height; ++y) {
    const auto [whole_row, half_row] = covered(y, image.height);
    for (int x = 0; x < smaller.width; ++x) {
      const auto [whole, half] = covered(x, image.width);
      const int sum = 4 * image(whole, whole_row) + 2 * image(half, whole_row) +
                      2 * image(whole, half_row) + image(half, half_row);
      smaller(x, y) = static_cast<std::uint8_t>((sum + 4) / 9);
    }
  }
  return smaller;
}

}  // namespace

Pyramid::Pyramid(Image image) {
  levels_.push_back(std::move(image));
  while (std::max(levels_.back().width, levels_.back().height) > 16) {
    levels_.push_back(next_level(levels_.back()));
  }
}

Pyramid::Level Pyramid::level_for(double spacing) const {
  std::size_t level = 0;
  double scale = 1;
  while (level + 1 < levels_.size() && scale * level_ratio <= spacing) {
    ++level;
    scale *= level_ratio;
  }
  return {levels_[level], scale};
}

void Pyramid::sample(std::span<const Point> on_face, double spacing, const Pose& pose,
                     std::span<float> samples) const {
  const Level level = level_for(pose.eye_distance() * spacing);
  std::ranges::transform(on_face, samples.begin(), [&](Point place) {
    const std::complex<float> at((pose.at(place) + half_pixel) / level.scale - half_pixel);
    return brightness_at(level.image, at.real(), at.imag());
  });
}

void Pyramid::sample(const Window& window, const Pose& pose, std::span<float> samples) const {
  const auto [image, scale] = level_for(pose.eye_distance() / window.density);
  const std::complex<float> corner((pose.at(window.on_face(0, 0)) + half_pixel) / scale -
                                   half_pixel);
  const std::complex<float> step(pose.axis / (window.density * scale));
  auto next = samples.begin();
  for (int row = 0; row < window.rows; ++row) {
    const float x = corner.real() - row * step.imag();
    const float y = corner.imag() + row * step.real();
    for (int column = 0; column < window.columns; ++column) {
      *next++ = brightness_at(image, x + column * step.real(), y + column * step.imag());
    }
  }
}

Image Pyramid::cut_out(const Window& window, const Pose& pose) const {
  std::vector<float> samples(window.size());
  sample(window, pose, samples);
  Image face(window.columns, window.rows);
  std::ranges::transform(samples, face.pixels.begin(), to_grey);
  return face;
}

Image Turn::apply(const Image& image) const {
  const Point middle = middle_of(image);
  const Point back = std::polar(1.0, -radians(degrees));
  Image turned(image.width, image.height);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const Point from = middle + (Point(x, y) - shift - middle) * back;
      if (!contains(image, from)) continue;
      turned(x, y) = to_grey(brightness_at(image, from.real(), from.imag()));
    }
  }
  return turned;
}

Pose Turn::apply(const Image& image, const Pose& face) const {
  const Point middle = middle_of(image);
  const Point turn = std::polar(1.0, radians(degrees));
  return {middle + shift + (face.centre - middle) * turn, face.axis * turn};
}

}  // namespace evocard::faces
