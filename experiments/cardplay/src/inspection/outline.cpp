#include "inspection/outline.hpp"

#include <fmt/core.h>

#include "evocard/agents/policy.hpp"

namespace evocard::cardplay::inspection {
namespace {

class Outline {
 public:
  explicit Outline(const gp::Tree& tree) : tree_(tree) { add_node(tree.size() - 1); }

  [[nodiscard]] std::string dot() const {
    return fmt::format(
        "digraph {{\nrankdir=LR; ordering=out; splines=false; nodesep=0.08; ranksep=0.8;\n"
        "node [fontname=\"sans-serif\", fontsize=11, height=0.3];\n"
        "edge [arrowhead=none, color=gray55, headport=w];\n{}}}\n",
        statements_);
  }

 private:
  [[nodiscard]] bool is_sum(std::size_t node) const {
    return tree_[node].op == gp::Op::add || tree_[node].op == gp::Op::subtract;
  }

  /// The root of the argument before the one whose root is given.
  [[nodiscard]] std::size_t previous(std::size_t argument) const {
    return gp::subtree_start(tree_, argument) - 1;
  }

  /// Quotes are escape enough for a label: it holds only a primitive's name or a number.
  void add_box(std::size_t node, std::string_view label, std::string_view shape) {
    statements_ += fmt::format("{} [label=\"{}\", shape={}];\n", node, label, shape);
  }

  void add_edge(std::size_t from, std::size_t to) {
    statements_ += fmt::format("{} -> {};\n", from, to);
  }

  void add_node(std::size_t node) {
    if (is_sum(node)) {
      add_box(node, "sum", "ellipse");
      add_terms(node, node, false);
      return;
    }
    const int arity = tree_[node].arity;
    add_box(node, agents::full_primitives().name(tree_[node]), arity == 0 ? "box" : "ellipse");
    add_arguments(node, node - 1, arity);
  }

  void add_arguments(std::size_t function, std::size_t last, int count) {
    if (count == 0) return;
    if (count > 1) add_arguments(function, previous(last), count - 1);
    add_edge(function, last);
    add_node(last);
  }

  void add_terms(std::size_t sum, std::size_t node, bool subtracted) {
    if (is_sum(node)) {
      add_terms(sum, previous(node - 1), subtracted);
      add_terms(sum, node - 1, subtracted != (tree_[node].op == gp::Op::subtract));
      return;
    }
    const bool is_weighted =
        tree_[node].op == gp::Op::multiply && tree_[previous(node - 1)].op == gp::Op::constant;
    const float weight = is_weighted ? tree_[previous(node - 1)].value : 1;
    const std::size_t term = is_weighted ? node - 1 : node;
    // No node of the tree has this number.
    const std::size_t factor = tree_.size() + node;
    add_box(factor, fmt::format("{:+} ×", subtracted ? -weight : weight), "plaintext");
    add_edge(sum, factor);
    add_edge(factor, term);
    add_node(term);
  }

  const gp::Tree& tree_;
  std::string statements_;
};

}  // namespace

std::string outline_dot(const gp::Tree& policy) { return Outline(policy).dot(); }

}  // namespace evocard::cardplay::inspection
