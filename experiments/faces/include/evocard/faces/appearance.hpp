#pragma once

#include <vector>

#include "evocard/faces/pyramid.hpp"

namespace evocard::faces {

/// What tells one person from another: the edges of the straightened head, and those of the face.
/// All have the same size, and a length of 1 unless the picture is blank.
using Appearance = std::vector<float>;

Appearance appearance_at(const Pyramid& picture, const Pose& face);

/// That appearance first, and then guesses at other photographs of the same head: mirrored, turned,
/// nodding, nearer and farther.
std::vector<Appearance> views_at(const Pyramid& picture, const Pose& face);

}  // namespace evocard::faces
