#pragma once

#include <array>

#include "evocard/faces/pyramid.hpp"

namespace evocard::faces {

/// What the face model looks at: from above the brows to the chin, and from cheek to cheek.
constexpr Window model_window{.columns = 30, .rows = 30, .density = 12.5, .eye_row = 10};
using Patch = std::array<float, model_window.size()>;

constexpr int feature_grid = 8;
constexpr int edge_directions = 8;
using Features = std::array<float, feature_grid * feature_grid*(edge_directions + 1)>;

/// Around each point of a grid, the strength of the edges in each direction and the brightness.
/// Both are relative to their surroundings, so lighting changes them little.
Features describe(const Patch& patch);

}  // namespace evocard::faces
