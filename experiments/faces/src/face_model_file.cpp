// A model's file is text: the line "evocard-face-model 1", then for each layer a line "layer", a
// line of biases, and a line of weights for each input.

#include <fmt/format.h>

#include "embedded/face_data.hpp"
#include "evocard/faces/face_model.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/text.hpp"

namespace evocard::faces {
namespace {

constexpr std::string_view model_format = "evocard-face-model";
constexpr std::string_view model_version = "1";

// Within these no sum in the network overflows.
constexpr std::size_t max_layers = 4;
constexpr float max_weight = 1000;

void add_row(FaceModel::Layer& layer, std::span<const std::string_view> words) {
  const bool is_first = layer.biases.empty();
  if (words.size() > FaceModel::max_layer_width) {
    throw InputError("more than {} numbers", FaceModel::max_layer_width);
  }
  if (!is_first && words.size() != layer.biases.size()) {
    throw InputError("expected {} numbers, but found {}", layer.biases.size(), words.size());
  }
  for (const std::string_view word : words) {
    const auto weight = parse_number<float>(word);
    if (!weight || !(std::abs(*weight) <= max_weight)) {
      throw InputError("'{0}' is not a number from -{1} to {1}", excerpt(word), max_weight);
    }
    (is_first ? layer.biases : layer.weights).push_back(*weight);
  }
}

void add_line(FaceModel& model, std::span<const std::string_view> words) {
  if (words[0] == "layer") {
    if (model.layers.size() == max_layers) throw InputError("more than {} layers", max_layers);
    model.layers.emplace_back();
  } else if (model.layers.empty()) {
    throw InputError("expected 'layer', but found '{}'", excerpt(words[0]));
  } else {
    add_row(model.layers.back(), words);
  }
}

bool is_whole(const FaceModel& model) {
  std::size_t inputs = std::tuple_size_v<Features>;
  for (const FaceModel::Layer& layer : model.layers) {
    if (layer.biases.empty() || layer.weights.size() != inputs * layer.biases.size()) return false;
    inputs = layer.biases.size();
  }
  return inputs == FaceModel::outputs;
}

}  // namespace

FaceModel parse_face_model(std::string_view text, std::string_view name) {
  const std::vector<std::string_view> lines = split_lines(trim(text));
  const auto heading = split_words(lines.empty() ? "" : lines[0]);
  if (heading.size() != 2 || heading[0] != model_format) {
    throw InputError("{}: not a face model; `evocard faces fit` makes one", name);
  }
  if (heading[1] != model_version) {
    throw InputError("{}: a face model of version {}, but this program reads version {}", name,
                     excerpt(heading[1]), model_version);
  }
  FaceModel model;
  for (std::size_t index = 1; index < lines.size(); ++index) {
    try {
      if (const auto words = split_words(lines[index]); !words.empty()) add_line(model, words);
    } catch (const InputError& cause) {
      throw InputError("{}:{}: {}", name, index + 1, cause.what());
    }
  }
  if (!is_whole(model)) throw InputError("{}: cut off, or its layers do not fit together", name);
  return model;
}

FaceModel read_face_model(const std::filesystem::path& path) {
  return parse_face_model(read_text(path, 8 * mebibyte), path.string());
}

std::string format_face_model(const FaceModel& model) {
  std::string text = fmt::format("{} {}\n", model_format, model_version);
  for (const FaceModel::Layer& layer : model.layers) {
    const std::size_t width = layer.biases.size();
    const auto add = [&](std::span<const float> row) {
      text += fmt::format("{:.3f}\n", fmt::join(row, " "));
    };
    text += "layer\n";
    add(layer.biases);
    for (std::size_t start = 0; start < layer.weights.size(); start += width) {
      add(std::span(layer.weights).subspan(start, width));
    }
  }
  return text;
}

const FaceModel& built_in_face_model() {
  constexpr std::string_view name = "face_model.txt";
  static const FaceModel model = parse_face_model(embedded_file(embedded::face_data(), name), name);
  return model;
}

}  // namespace evocard::faces
