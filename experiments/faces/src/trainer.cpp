#include "trainer.hpp"

#include <algorithm>

#include <Eigen/Core>

namespace evocard::faces {
namespace {

using Eigen::MatrixXf;

constexpr std::array layer_widths{48, 48, FaceModel::outputs};
constexpr float mean_memory = 0.9F;
constexpr float square_memory = 0.99F;
constexpr float weight_decay = 0.05F;
constexpr float offset_weight = 0.25F;

auto weights_of(const FaceModel::Layer& layer) {
  const auto outputs = std::ssize(layer.biases);
  return MatrixXf::Map(layer.weights.data(), outputs, std::ssize(layer.weights) / outputs);
}

/// The features and then each layer's outputs, with a column for each example.
std::vector<MatrixXf> forward(const FaceModel& model, std::span<const TrainingExample> examples) {
  std::vector<MatrixXf> signals{MatrixXf(std::tuple_size_v<Features>, examples.size())};
  for (std::size_t index = 0; index < examples.size(); ++index) {
    std::ranges::copy(examples[index].features, &signals[0](0, static_cast<Eigen::Index>(index)));
  }
  for (const FaceModel::Layer& layer : model.layers) {
    MatrixXf next = weights_of(layer) * signals.back();
    next.colwise() += Eigen::VectorXf::Map(layer.biases.data(), next.rows());
    if (&layer != &model.layers.back()) next = next.cwiseMax(0.0F);
    signals.push_back(std::move(next));
  }
  return signals;
}

MatrixXf loss_gradient(const MatrixXf& outputs, std::span<const TrainingExample> examples) {
  MatrixXf gradient = MatrixXf::Zero(outputs.rows(), outputs.cols());
  for (Eigen::Index index = 0; index < outputs.cols(); ++index) {
    const TrainingExample& example = examples[index];
    const float log_odds = std::clamp(outputs(0, index), -20.0F, 20.0F);
    gradient(0, index) = 1 / (1 + std::exp(-log_odds)) - example.closeness;
    if (!example.offset) continue;
    const auto [shift, stretch] = *example.offset;
    int row = 1;
    for (const double wanted : {shift.real(), shift.imag(), stretch.real(), stretch.imag()}) {
      const float miss = outputs(row, index) - static_cast<float>(wanted / FaceModel::offset_unit);
      gradient(row++, index) = offset_weight * std::clamp(3 * miss, -1.0F, 1.0F);
    }
  }
  return gradient;
}

}  // namespace

Trainer::Trainer(Random& random) {
  int inputs = std::tuple_size_v<Features>;
  for (const int width : layer_widths) {
    FaceModel::Layer layer{std::vector<float>(static_cast<std::size_t>(inputs) * width),
                           std::vector<float>(width)};
    mean_.layers.push_back(layer);
    mean_square_.layers.push_back(layer);
    for (float& weight : layer.weights) weight = random.normal(0, std::sqrt(2.0 / inputs));
    model_.layers.push_back(layer);
    inputs = width;
  }
}

std::vector<float> Trainer::learn(std::span<const TrainingExample> examples, float rate) {
  ++steps_;
  // The running means start at zero, and are too small by these factors.
  const float step =
      rate * std::sqrt(1 - std::pow(square_memory, steps_)) / (1 - std::pow(mean_memory, steps_));
  const auto descend = [&](std::size_t layer, auto part, const MatrixXf& slope) {
    const auto array_in = [&](FaceModel& model) {
      return Eigen::ArrayXf::Map((model.layers[layer].*part).data(), slope.size());
    };
    // The tiny term keeps a dead unit's means out of the subnormal range, which is slow.
    const Eigen::ArrayXf gradient = Eigen::ArrayXf::Map(slope.data(), slope.size()) + 1e-12F;
    auto mean = array_in(mean_);
    auto mean_square = array_in(mean_square_);
    auto values = array_in(model_);
    mean += (1 - mean_memory) * (gradient - mean);
    mean_square += (1 - square_memory) * (gradient.square() - mean_square);
    values -= step * mean / (mean_square.sqrt() + 1e-6F) + rate * weight_decay * values;
  };

  const std::vector<MatrixXf> signals = forward(model_, examples);
  MatrixXf delta = loss_gradient(signals.back(), examples);
  for (std::size_t layer = model_.layers.size(); layer-- > 0;) {
    const MatrixXf& inputs = signals[layer];
    const MatrixXf by_weight = delta * inputs.transpose();
    const MatrixXf by_bias = delta.rowwise().sum();
    if (layer > 0) {
      const MatrixXf by_input = weights_of(model_.layers[layer]).transpose() * delta;
      delta = (inputs.array() > 0).select(by_input, 0.0F);
    }
    descend(layer, &FaceModel::Layer::weights, by_weight);
    descend(layer, &FaceModel::Layer::biases, by_bias);
  }
  const auto log_odds = signals.back().row(0);
  return {log_odds.begin(), log_odds.end()};
}

}  // namespace evocard::faces
