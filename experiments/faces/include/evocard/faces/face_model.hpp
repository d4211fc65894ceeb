#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/faces/features.hpp"

namespace evocard::faces {

/// What the model makes of one window.
struct Prediction {
  /// The log of the odds that a face is in the window, or nearly so.
  double log_odds = 0;
  /// From the window to that face. It means nothing where the log-odds is low.
  Offset offset;
};

/// A small neural network from a window's features to a prediction: the locator's fitness.
struct FaceModel {
  /// The log-odds, then the four numbers of the offset.
  static constexpr int outputs = 5;
  static constexpr int max_layer_width = 256;
  /// The network gives offsets in this unit, so that all its outputs are of a size.
  static constexpr double offset_unit = 0.1;

  struct Layer {
    /// For each input in turn, its weight in each output.
    std::vector<float> weights;
    std::vector<float> biases;
  };
  /// All but the last are followed by max(0, x).
  std::vector<Layer> layers;

  [[nodiscard]] Prediction predict(const Pyramid& picture, const Pose& pose) const;
};

const FaceModel& built_in_face_model();

/// Throws InputError, naming `name` and the line.
FaceModel parse_face_model(std::string_view text, std::string_view name);
FaceModel read_face_model(const std::filesystem::path& path);
std::string format_face_model(const FaceModel& model);

}  // namespace evocard::faces
