#pragma once

#include <string>
#include <string_view>

#include "evocard/connect6/shapes.hpp"
#include "evocard/gp/tree.hpp"

namespace evocard::connect6 {

/// The value of a position to the side to move is its tempo and its shapes, less the other side's.
struct Weights {
  static constexpr double largest = 10'000;
  /// What one unit of the tree's result is worth.
  static constexpr float tree_unit = 100;

  /// Each window of the side to move. With a four it would have won already.
  std::array<double, quiet_shape_count> mover{};
  /// Each window of the side that has just moved.
  std::array<double, shape_count> waiter{};
  double tempo = 0;
  /// A formula over the features, added to the weighted sum. It may be empty.
  gp::Tree tree = {};

  bool operator==(const Weights&) const = default;
};

/// The tree reads the Features of a position.
const gp::PrimitiveSet& tree_primitives();
/// The same with only the first so many.
gp::PrimitiveSet primitives_over(int features);

/// Where tuning starts.
Weights hand_set_weights();
/// The default.
Weights tuned_weights();

/// Versioned JSON.
std::string to_json(const Weights& weights);
/// Throws InputError for anything but what `to_json` writes, in any layout.
Weights parse_weights(std::string_view json);
/// "tuned", "hand-set" or the path of a file of at most 256 KiB.
Weights load_weights(const std::string& name);

}  // namespace evocard::connect6
