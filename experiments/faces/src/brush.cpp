#include "brush.hpp"

namespace evocard::faces {
namespace {

/// As outside_box, to first order near the edge.
double outside_ellipse(Point point, Point radii) {
  const auto per_radius = [&](Point p) {
    return Point(p.real() / radii.real(), p.imag() / radii.imag());
  };
  const double level = std::sqrt(std::norm(per_radius(point)));
  if (level == 0) return -std::min(radii.real(), radii.imag());
  return level * (level - 1) / std::sqrt(std::norm(per_radius(per_radius(point))));
}

}  // namespace

void Brush::paint(const Shape& shape) const {
  const double scale = frame_.eye_distance();
  const Point middle = frame_.at(shape.middle);
  const Point radii = shape.radii * scale;
  const Point upright = std::polar(1.0, -radians(frame_.degrees() + shape.degrees));
  const double fade = std::max(shape.softness * scale, 1.0);
  for_pixels_near(*image_, middle, std::abs(radii) + fade, [&](std::uint8_t& pixel, Point point) {
    const Point local = (point - middle) * upright;
    const double outside = shape.is_box ? outside_box(local, radii) : outside_ellipse(local, radii);
    const double depth = std::min(0.5 - outside / fade, 1.0);
    if (depth <= 0) return;
    const double cover = shape.opacity * depth * depth * (3 - 2 * depth);
    pixel = to_grey(pixel + (shape.grey - pixel) * cover);
  });
}

}  // namespace evocard::faces
