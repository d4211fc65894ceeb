#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include "evocard/faces/image.hpp"

namespace evocard::faces {

/// x + iy, with x to the right and y down; (0, 0) is the middle of the top left pixel. Multiplying
/// by a complex number scales and turns, which is all that a pose does.
using Point = std::complex<double>;

constexpr double radians(double degrees) { return degrees * std::numbers::pi / 180; }

/// The step from one pose to another, the same at every size and angle of the first.
struct Offset {
  /// In eye distances.
  Point shift;
  /// log(growth) + i turn.
  Point stretch;

  /// About how far the parts of a face move, in eye distances.
  [[nodiscard]] double length() const { return std::sqrt(std::norm(shift) + std::norm(stretch)); }
};

/// Where a face is, how large, and at what angle. Left and right are the person's own.
struct Pose {
  /// Midway between the eyes.
  Point centre;
  /// From the right eye to the left.
  Point axis{1};

  static Pose from_eyes(Point left, Point right) { return {(left + right) / 2.0, left - right}; }

  /// Where a point of the face lies in the picture. On the face the eyes are at (±0.5, 0).
  [[nodiscard]] Point at(Point on_face) const { return centre + axis * on_face; }
  [[nodiscard]] Point on_face(Point in_picture) const { return (in_picture - centre) / axis; }

  [[nodiscard]] Point left_eye() const { return at(0.5); }
  [[nodiscard]] Point right_eye() const { return at(-0.5); }
  [[nodiscard]] double eye_distance() const { return std::sqrt(std::norm(axis)); }
  /// Clockwise from upright.
  [[nodiscard]] double degrees() const { return std::arg(axis) / radians(1); }

  [[nodiscard]] Pose moved(const Offset& offset) const {
    return {at(offset.shift), axis * std::exp(offset.stretch)};
  }
  [[nodiscard]] Offset offset_to(const Pose& other) const {
    return {on_face(other.centre), std::log(other.axis / axis)};
  }
};

/// The error of the worse eye, in true eye distances. Up to `found_within` a face counts as found.
inline double eye_error(const Pose& guess, const Pose& truth) {
  return std::max(std::abs(guess.left_eye() - truth.left_eye()),
                  std::abs(guess.right_eye() - truth.right_eye())) /
         truth.eye_distance();
}
constexpr double found_within = 0.25;

inline Point middle_of(const Image& image) {
  return {(image.width - 1) / 2.0, (image.height - 1) / 2.0};
}

inline bool contains(const Image& image, Point point) {
  return point.real() >= -0.5 && point.real() <= image.width - 0.5 && point.imag() >= -0.5 &&
         point.imag() <= image.height - 0.5;
}

}  // namespace evocard::faces
