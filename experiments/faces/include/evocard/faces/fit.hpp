#pragma once

#include <functional>
#include <vector>

#include "evocard/faces/drawing.hpp"
#include "evocard/faces/face_model.hpp"

namespace evocard::faces {

struct FitOptions {
  /// Of gradient descent, each on 128 new windows.
  int steps = 16'000;
  Seed seed = 1;
  int threads = 0;
  std::function<void(int steps_done)> observer = {};
};

/// Fits a face model. There must be a labelled face. The `portraits` need no labels: the model
/// finds their eyes itself, a fifth of the way through, and then learns from them too.
FaceModel fit_face_model(const std::vector<Scene>& labelled, const std::vector<Image>& portraits,
                         const FitOptions& fitting);

}  // namespace evocard::faces
