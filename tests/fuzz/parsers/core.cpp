#include "evocard/gp/tree_io.hpp"
#include "fuzz/parsers.hpp"
#include "gp/checkpoint_content.hpp"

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
  return {"0.5 * x - max(y, 2) / (x < -1e3) + x^2", "min(abs(-x), sqrt(y)) * (0 + y - y) / 1",
          "if(x > 1 and not y || !x, 2, y)"};
}

void use_policy(std::string_view text) { use_tree(gp::parse_tree_json(primitives(), text).tree); }

Texts policy_samples() {
  const gp::Tree tree = gp::parse_formula(primitives(), formula_samples().front());
  return {gp::to_json(primitives(), {tree, {{"seed", "1"}}})};
}

Texts checkpoint_samples() {
  Texts texts = files_in("tests/gp/data", "checkpoint");
  for (std::string& text : texts) text = testing::checkpoint_content(text);
  return texts;
}

}  // namespace

Parsers core_parsers() {
  return {{"formula", {use_formula, formula_samples}},
          {"policy", {use_policy, policy_samples}},
          {"checkpoint", {testing::reread_checkpoint, checkpoint_samples}}};
}

}  // namespace evocard::fuzz
