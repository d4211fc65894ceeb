#pragma once

#include <vector>

#include "evocard/faces/detail/pyramid.hpp"

namespace evocard::faces {

/// What tells one person from another: the grey levels in an oval around the straightened head, and
/// the edges of the face. All have the same length.
using Appearance = std::vector<float>;

enum class View { direct, mirrored };

Appearance appearance_at(const Pyramid& picture, const Pose& face, View view = View::direct);

}  // namespace evocard::faces
