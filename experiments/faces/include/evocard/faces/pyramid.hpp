#pragma once

#include <span>
#include <vector>

#include "evocard/faces/image.hpp"
#include "evocard/faces/pose.hpp"

namespace evocard::faces {

/// A grid of samples that is fixed to a face.
struct Window {
  int columns;
  int rows;
  /// Samples from eye to eye.
  double density;
  /// The row of the eyes. Across, the face is in the middle.
  double eye_row;

  [[nodiscard]] constexpr int size() const { return columns * rows; }
  [[nodiscard]] Point on_face(double column, double row) const {
    return Point(column - (columns - 1) / 2.0, row - eye_row) / density;
  }
};

/// A picture at ever smaller sizes, so that a face of any size is sampled in the same time and
/// without aliasing.
class Pyramid {
 public:
  explicit Pyramid(Image image);

  [[nodiscard]] const Image& image() const { return levels_.front(); }

  /// Fills `samples`, in rows, with the window at `pose`. The picture's edge continues outwards.
  void sample(const Window& window, const Pose& pose, std::span<float> samples) const;

  /// The same for any points of the face, which lie about `spacing` eye distances apart.
  void sample(std::span<const Point> on_face, double spacing, const Pose& pose,
              std::span<float> samples) const;

  /// The window as a picture, in which the face is upright.
  [[nodiscard]] Image cut_out(const Window& window, const Pose& pose) const;

 private:
  struct Level {
    const Image& image;
    double scale;
  };

  /// The smallest level that still has a pixel for every step of so many pixels.
  [[nodiscard]] Level level_for(double spacing) const;

  std::vector<Image> levels_;
};

/// A picture turned about its middle and then shifted, in a frame of the same size.
struct Turn {
  /// Clockwise.
  double degrees = 0;
  Point shift;

  /// What comes in from outside the frame is black.
  [[nodiscard]] Image apply(const Image& image) const;
  /// Where a face of `image` ends up.
  [[nodiscard]] Pose apply(const Image& image, const Pose& face) const;
};

}  // namespace evocard::faces
