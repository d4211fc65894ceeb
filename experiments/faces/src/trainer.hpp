#pragma once

#include <span>
#include <vector>

#include "evocard/faces/face_model.hpp"
#include "example_sampler.hpp"

namespace evocard::faces {

/// Fits a face model by gradient descent (AdamW): cross-entropy for the log-odds, and the Huber
/// loss for the offset.
class Trainer {
 public:
  explicit Trainer(Random& random);

  /// One step. Returns the log-odds that the model saw in each example before it.
  std::vector<float> learn(std::span<const TrainingExample> examples, float rate);

  [[nodiscard]] const FaceModel& model() const { return model_; }

 private:
  FaceModel model_;
  // Running means of each weight's gradient and of its square, laid out like the model.
  FaceModel mean_;
  FaceModel mean_square_;
  int steps_ = 0;
};

}  // namespace evocard::faces
