#include "evocard/connect6/weights.hpp"

#include <cmath>
#include <sstream>
#include <type_traits>

#include <cereal/archives/json.hpp>
#include <cereal/types/string.hpp>

#include "embedded/connect6_data.hpp"
#include "evocard/gp/tree_io.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"

namespace evocard::connect6 {
namespace {

constexpr std::string_view weights_format = "evocard connect6 weights";
constexpr int weights_version = 1;
/// The parser recurses, so nesting must be bounded. A weights file has three objects.
constexpr int most_brackets = 64;

template <class Archive>
void transfer_weight(Archive& archive, const std::string& name, double& weight) {
  try {
    archive(cereal::make_nvp(name, weight));
  } catch (const cereal::Exception&) {
    throw InputError("'{}' is missing or not a number", name);
  }
  if (!(std::abs(weight) <= Weights::largest)) {
    throw InputError("'{}' is {}; a weight lies from -{} to {}", name, weight, Weights::largest,
                     Weights::largest);
  }
}

/// One side's weights, as an object with the shapes' names.
struct NamedWeights {
  std::span<double> weights;

  template <class Archive>
  void serialize(Archive& archive) {
    for (std::size_t shape = 0; shape < weights.size(); ++shape) {
      transfer_weight(archive, std::string(shape_names[shape]), weights[shape]);
    }
  }
};

template <class Archive>
void transfer_side(Archive& archive, const char* side, std::span<double> weights) {
  try {
    archive(cereal::make_nvp(side, NamedWeights{weights}));
  } catch (const InputError& error) {
    throw InputError("in '{}', {}", side, error.what());
  }
}

template <class Archive>
void transfer(Archive& archive, Weights& weights, std::string& formula) {
  std::string format(weights_format);
  // Other programs write a version back as 1.0.
  std::conditional_t<Archive::is_loading::value, double, int> version = weights_version;
  archive(CEREAL_NVP(format), CEREAL_NVP(version));
  if (format != weights_format) throw InputError("its format is not '{}'", weights_format);
  if (version != weights_version) {
    throw InputError("it has version {}, and this release reads version {}", version,
                     weights_version);
  }
  transfer_side(archive, "mover", weights.mover);
  transfer_side(archive, "waiter", weights.waiter);
  transfer_weight(archive, "tempo", weights.tempo);
  archive(cereal::make_nvp("tree", formula));
}

}  // namespace

const gp::PrimitiveSet& tree_primitives() {
  static const gp::PrimitiveSet primitives = [] {
    std::vector<std::string> names;
    names.reserve(quiet_shape_count + shape_count);
    for (int shape = 0; shape < quiet_shape_count; ++shape) {
      names.push_back(fmt::format("mover_{}", shape_names[shape]));
    }
    for (const std::string_view shape : shape_names)
      names.push_back(fmt::format("waiter_{}", shape));
    using enum gp::Op;
    return gp::PrimitiveSet(names, {add, subtract, multiply, min, max, greater, sqrt, if_else},
                            gp::Interval{-2, 2});
  }();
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

std::string to_json(const Weights& weights) {
  Weights copy = weights;
  std::string formula = copy.tree.empty() ? "" : gp::to_formula(tree_primitives(), copy.tree);
  std::ostringstream text;
  {
    cereal::JSONOutputArchive archive(text);
    transfer(archive, copy, formula);
  }
  return text.str() + '\n';
}

Weights parse_weights(std::string_view json) {
  if (std::ranges::count(json, '{') + std::ranges::count(json, '[') > most_brackets) {
    throw InputError("not a weights file: it has more than {} objects and arrays", most_brackets);
  }
  Weights weights;
  std::string formula;
  std::istringstream text{std::string(json)};
  try {
    cereal::JSONInputArchive archive(text);
    transfer(archive, weights, formula);
  } catch (const cereal::RapidJSONException&) {
    throw InputError("not a weights file: the JSON is broken, cut off or of another kind");
  } catch (const cereal::Exception& error) {
    throw InputError("not a weights file: {}", error.what());
  }
  if (!formula.empty()) weights.tree = gp::parse_formula(tree_primitives(), formula);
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
