#pragma once

#include <optional>

#include "evocard/faces/image.hpp"
#include "evocard/faces/pose.hpp"
#include "evocard/support/random.hpp"

namespace evocard::faces {

/// A picture, and its face if it has one.
struct Scene {
  Image image;
  std::optional<Pose> face;
};

/// The picture that the commands use when they are given none: a tilted head in a room.
Scene draw_sample();

/// A passport picture of a made-up person. Each `shot` has another light, pose and expression.
Scene draw_portrait(int person, int shot);

/// Overlapping shapes of all sizes, which have the statistics of a photograph and no face.
Image draw_clutter(Random& random);

/// The picture with a box around the face and a ring on each eye.
ColourImage mark_face(const Image& image, const Pose& face);

}  // namespace evocard::faces
