#pragma once

#include <cstdint>
#include <optional>

#include "evocard/faces/face_model.hpp"
#include "evocard/gp/options.hpp"

namespace evocard::faces {

/// Which faces to look for, and how hard.
struct Search {
  /// The least eye distance, as a share of the side of a square as large as the picture.
  double smallest = 0.06;
  /// The greatest tilt either way.
  double degrees = 45;
  gp::Options options{.population = 400, .generations = 30};
};

struct Located {
  /// Nothing if the fittest window is no face.
  std::optional<Pose> face;
  /// Of that window: roughly the log of the odds that it is a face.
  double fitness = 0;
  std::int64_t evaluations = 0;
};

/// Evolves the position, size and angle of a window until it fits a face. Of several faces it
/// finds one, and favours the largest.
Located locate(const Pyramid& picture, const FaceModel& model, const Search& search = {});

/// The same answer at a tenth of the cost if the face fills the picture, as in a passport.
Located locate_portrait(const Pyramid& picture, const FaceModel& model, const Search& search = {});

/// The head, upright, 184 by 224 pixels, with the eyes always in the same places.
Image straighten(const Pyramid& picture, const Pose& face);

}  // namespace evocard::faces
