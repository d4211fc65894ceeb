#include "evocard/faces/face_model.hpp"

#include <Eigen/Core>

namespace evocard::faces {

Prediction FaceModel::predict(const Pyramid& picture, const Pose& pose) const {
  Patch patch;
  picture.sample(model_window, pose, patch);
  const Features features = describe(patch);

  Eigen::VectorXf signal = Eigen::VectorXf::Map(features.data(), std::ssize(features));
  for (const Layer& layer : layers) {
    const auto width = std::ssize(layer.biases);
    Eigen::VectorXf next = Eigen::VectorXf::Map(layer.biases.data(), width);
    next.noalias() += Eigen::MatrixXf::Map(layer.weights.data(), width, signal.size()) * signal;
    if (&layer != &layers.back()) next = next.cwiseMax(0.0F);
    signal = std::move(next);
  }
  return {signal[0],
          {offset_unit * Point(signal[1], signal[2]), offset_unit * Point(signal[3], signal[4])}};
}

}  // namespace evocard::faces
