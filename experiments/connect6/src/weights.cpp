#include "evocard/connect6/weights.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "embedded/connect6_data.hpp"
#include "evocard/connect6/features.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"

namespace evocard::connect6 {
namespace {

constexpr std::string_view weights_format = "evocard connect6 weights";
constexpr int weights_version = 1;

/// One side's weights, as an object with the shapes' names.
nlohmann::ordered_json side_json(std::span<const double> weights) {
  nlohmann::ordered_json json;
  for (std::size_t shape = 0; shape < weights.size(); ++shape)
    json[std::string(shape_names[shape])] = weights[shape];
  return json;
}

double read_weight(const nlohmann::json& object, const std::string& name) {
  const auto found = object.find(name);
  if (found == object.end() || !found->is_number())
    throw InputError("'{}' is missing or not a number", name);
  const auto weight = found->get<double>();
  if (std::abs(weight) > Weights::largest) {
    throw InputError("'{}' is {}; a weight lies from -{} to {}", name, weight, Weights::largest,
                     Weights::largest);
  }
  return weight;
}

void read_side(const nlohmann::json& file, const char* side, std::span<double> weights) {
  const auto found = file.find(side);
  if (found == file.end() || !found->is_object())
    throw InputError("'{}' is missing or not an object", side);
  try {
    for (std::size_t shape = 0; shape < weights.size(); ++shape)
      weights[shape] = read_weight(*found, std::string(shape_names[shape]));
  } catch (const InputError& error) {
    throw InputError("in '{}', {}", side, error.what());
  }
}

/// The file's object, once its format and version are known to be ours.
nlohmann::json open_weights(std::string_view text) {
  nlohmann::json file;
  try {
    file = nlohmann::json::parse(text);
  } catch (const nlohmann::json::parse_error& error) {
    const auto line = 1 + std::ranges::count(text.substr(0, error.byte - 1), '\n');
    throw InputError("not a weights file: the JSON is broken or cut off in line {}", line);
  } catch (const nlohmann::json::out_of_range&) {
    throw InputError("not a weights file: a number in it is too large");
  }
  if (!file.is_object() || file["format"] != std::string(weights_format))
    throw InputError("not a weights file: its format is not '{}'", weights_format);
  if (!file["version"].is_number()) throw InputError("'version' is missing or not a number");
  // Other programs write a version back as 1.0.
  if (const auto version = file["version"].get<double>(); version != weights_version) {
    throw InputError("it has version {}, and this release reads version {}", version,
                     weights_version);
  }
  return file;
}

}  // namespace

gp::PrimitiveSet primitives_over(int features) {
  std::vector<std::string> names = feature_names();
  names.resize(features);
  using enum gp::Op;
  return {names, {add, subtract, multiply, min, max, greater, sqrt, if_else}, gp::Interval{-2, 2}};
}

const gp::PrimitiveSet& tree_primitives() {
  static const gp::PrimitiveSet primitives = primitives_over(feature_count);
  return primitives;
}

// Each stone triples a window's worth, an open shape is worth two closed ones, and it is half as
// good again to be on move. A five is blocked as easily as a four.
Weights hand_set_weights() {
  return {.mover = {15, 30, 45, 90, 135, 270},
          .waiter = {10, 20, 30, 60, 90, 180, 270, 540, 270, 540},
          .tempo = 500};
}

Weights tuned_weights() {
  return parse_weights(embedded_file(embedded::connect6_data(), "tuned.json"));
}

// Tuning seeds its openings with this text, and its checkpoints hold it, so the layout must stay.
std::string to_json(const Weights& weights) {
  const nlohmann::ordered_json file{
      {"format", weights_format},
      {"version", weights_version},
      {"mover", side_json(weights.mover)},
      {"waiter", side_json(weights.waiter)},
      {"tempo", weights.tempo},
      {"tree", weights.tree.empty() ? "" : gp::to_formula(tree_primitives(), weights.tree)}};
  return file.dump(4) + '\n';
}

Weights parse_weights(std::string_view json) {
  nlohmann::json file = open_weights(json);
  Weights weights;
  read_side(file, "mover", weights.mover);
  read_side(file, "waiter", weights.waiter);
  weights.tempo = read_weight(file, "tempo");
  if (!file["tree"].is_string()) throw InputError("'tree' is missing or not a string");
  if (const auto formula = file["tree"].get<std::string>(); !formula.empty())
    weights.tree = gp::parse_formula(tree_primitives(), formula);
  return weights;
}

Weights load_weights(const std::string& name) {
  if (name == "tuned") return tuned_weights();
  if (name == "hand-set") return hand_set_weights();
  const std::string json = read_text(name, 256 * kibibyte);
  try {
    return parse_weights(json);
  } catch (const InputError& error) {
    throw InputError("{}: {}", name, error.what());
  }
}

}  // namespace evocard::connect6
