#include "outline.hpp"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "evocard/gp/sums.hpp"
#include "evocard/gp/tree_io.hpp"

namespace evocard::cardplay::inspection {
namespace {

/// Graphviz's own layout is made for any graph, and takes quadratic time on a large tree. So the
/// places are given: a row for each leaf, and a parent to the left of its children, amid their
/// rows.
class Outline {
 public:
  Outline(const agents::Language& language, const gp::Tree& tree) : language_(language) {
    add_node(tree, 0);
  }

  [[nodiscard]] std::string dot() const {
    constexpr double row_height = 27;
    std::string text =
        "digraph {\nlayout=nop; splines=false;\n"
        "node [fontname=\"sans-serif\", fontsize=11, height=0.3, fixedsize=true];\n"
        "edge [arrowhead=none, color=gray55, tailport=e, headport=w];\n";
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
      const Box& box = boxes_[index];
      text += fmt::format("{} [label={}, shape={}, width={:.3f}, pos=\"{},{}\"];\n", index,
                          gp::dot_label(box.label), box.shape, box.width / 72,
                          box.left + box.width / 2, (rows_ - box.row) * row_height);
      for (const std::size_t child : box.children) text += fmt::format("{} -> {};\n", index, child);
    }
    return text + "}\n";
  }

 private:
  /// Lengths are in points.
  struct Box {
    std::string label;
    std::string_view shape;
    double left = 0;
    double width = 0;
    std::vector<std::size_t> children = {};
    double row = 0;
  };

  std::size_t add_box(Box box) {
    box.row = box.children.empty()
                  ? rows_++
                  : (boxes_[box.children.front()].row + boxes_[box.children.back()].row) / 2;
    boxes_.push_back(std::move(box));
    return boxes_.size() - 1;
  }

  static double width_of(std::size_t letters) { return 20 + 6.2 * static_cast<double>(letters); }

  std::size_t add_sum(const gp::Tree& tree, double left) {
    const std::vector<gp::WeightedTerm> terms = gp::split_sum(tree);
    // Adding zero turns -0 into 0.
    const auto label = [](const gp::WeightedTerm& term) {
      return fmt::format("{:+} ×", static_cast<float>(term.weight) + 0.0F);
    };
    double width = 0;
    for (const auto& term : terms) width = std::max(width, width_of(label(term).size() - 2));

    Box sum{"sum", "ellipse", left, width_of(3)};
    const double weights_left = left + sum.width + 2 * gap;
    for (const gp::WeightedTerm& term : terms) {
      const std::size_t child = add_node(term.tree, weights_left + width + gap / 2);
      sum.children.push_back(add_box({label(term), "plaintext", weights_left, width, {child}}));
    }
    return add_box(std::move(sum));
  }

  /// An aggregate and its set share a node.
  std::size_t add_node(const gp::Tree& tree, double left) {
    const gp::Node root = tree.back();
    if (root.op == gp::Op::add || root.op == gp::Op::subtract) return add_sum(tree, left);
    std::vector<gp::Tree> arguments = gp::arguments_of(tree);
    std::string name = language_.primitives().name(root);
    if (root.op == gp::Op::custom) {
      name += " over " + language_.formula(arguments.front());
      arguments.erase(arguments.begin());
    }
    Box box{name, arguments.empty() ? "box" : "ellipse", left, width_of(name.size())};
    for (const gp::Tree& argument : arguments)
      box.children.push_back(add_node(argument, left + box.width + gap));
    return add_box(std::move(box));
  }

  static constexpr double gap = 18;

  const agents::Language& language_;
  std::vector<Box> boxes_;
  double rows_ = 0;
};

}  // namespace

std::string outline_dot(const agents::Language& language, const gp::Tree& tree) {
  return Outline(language, tree).dot();
}

}  // namespace evocard::cardplay::inspection
