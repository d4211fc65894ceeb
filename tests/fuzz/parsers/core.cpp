#include "evocard/gp/tree_io.hpp"
#include "fuzz/parsers.hpp"
#include "loop/checkpoint.hpp"

namespace evocard::fuzz {
namespace {

const gp::PrimitiveSet& primitives() {
  static const gp::PrimitiveSet set({"x", "y"}, {gp::Op::add});
  return set;
}

void use_tree(const gp::Tree& tree) {
  require(gp::parse_formula(primitives(), gp::to_formula(primitives(), tree)) == tree,
          "a formula reads back");
  const std::array row{1.5F, -3e9F};
  require(gp::evaluate(primitives(), gp::simplify(primitives(), tree), row) ==
              gp::evaluate(primitives(), tree, row),
          "a simplified tree has the same value");
}

void use_formula(std::string_view text) { use_tree(gp::parse_formula(primitives(), text)); }

Texts formula_samples() {
  return {"0.5 * x - max(y, 2) / (x < -1e3) + x^2", "min(abs(-x), sqrt(y)) * (0 + y - y) / 1"};
}

void use_policy(std::string_view text) { use_tree(gp::parse_tree_json(primitives(), text).tree); }

Texts policy_samples() {
  const gp::Tree tree = gp::parse_formula(primitives(), formula_samples().front());
  return {gp::to_json(primitives(), {tree, {{"seed", "1"}}})};
}

/// The input is what lies under the checksum, which would stop nearly every change.
void use_checkpoint(std::string_view content) {
  gp::encode_checkpoint(gp::decode_checkpoint<gp::Tree>(gp::seal_checkpoint(content)));
}

Texts checkpoint_samples() {
  Texts texts = files_in("tests/gp/data", "checkpoint");
  for (std::string& text : texts) text = std::string(gp::unseal_checkpoint(text));
  return texts;
}

}  // namespace

Parsers core_parsers() {
  return {{"formula", {use_formula, formula_samples}},
          {"policy", {use_policy, policy_samples}},
          {"checkpoint", {use_checkpoint, checkpoint_samples}}};
}

}  // namespace evocard::fuzz
