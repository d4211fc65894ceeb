#pragma once

#include <algorithm>
#include <cmath>

#include "evocard/faces/pose.hpp"

namespace evocard::faces {

/// An ellipse or a box of one grey, with an edge that fades over `softness`.
struct Shape {
  Point middle;
  /// Half the width and half the height.
  Point radii;
  double grey = 0;
  double softness = 0;
  double opacity = 1;
  double degrees = 0;
  bool is_box = false;
};

/// Paints shapes that are given in the coordinates of a pose.
class Brush {
 public:
  explicit Brush(Image& image, const Pose& frame = {}) : image_(&image), frame_(frame) {}

  void paint(const Shape& shape) const;

  /// Paints the shape and its mirror image, as for the two eyes.
  void paint_pair(Shape shape) const {
    paint(shape);
    shape.middle = -std::conj(shape.middle);
    shape.degrees = -shape.degrees;
    paint(shape);
  }

 private:
  Image* image_;
  Pose frame_;
};

/// Calls `visit(pixel, point)` for the pixels within `reach` of `middle` on both axes.
template <class Pixel>
void for_pixels_near(Raster<Pixel>& image, Point middle, double reach, const auto& visit) {
  const auto bound = [](double place, int size) {
    return static_cast<int>(std::clamp<double>(std::ceil(place), 0, size));
  };
  const int left = bound(middle.real() - reach, image.width);
  const int right = bound(middle.real() + reach, image.width);
  const int bottom = bound(middle.imag() + reach, image.height);
  for (int y = bound(middle.imag() - reach, image.height); y < bottom; ++y) {
    for (int x = left; x < right; ++x) visit(image(x, y), Point(x, y));
  }
}

/// How far a point is outside the box of those radii around the origin; negative inside.
inline double outside_box(Point point, Point radii) {
  return std::max(std::abs(point.real()) - radii.real(), std::abs(point.imag()) - radii.imag());
}

}  // namespace evocard::faces
