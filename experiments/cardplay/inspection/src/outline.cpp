#include "outline.hpp"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "evocard/agents/policy.hpp"
#include "weighted_terms.hpp"

namespace evocard::cardplay::inspection {
namespace {

/// Graphviz's own layout is made for any graph, and takes quadratic time on a large tree. So the
/// places are given: a row for each leaf, and a parent to the left of its children, amid their
/// rows.
class Outline {
 public:
  explicit Outline(const gp::Tree& tree) : tree_(tree) { add_node(tree.size() - 1, 0); }

  [[nodiscard]] std::string dot() const {
    constexpr double row_height = 27;
    std::string text =
        "digraph {\nlayout=nop; splines=false;\n"
        "node [fontname=\"sans-serif\", fontsize=11, height=0.3, fixedsize=true];\n"
        "edge [arrowhead=none, color=gray55, tailport=e, headport=w];\n";
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
      const Box& box = boxes_[index];
      // Quotes are escape enough for a label: it holds only a primitive's name or a number.
      text += fmt::format("{} [label=\"{}\", shape={}, width={:.3f}, pos=\"{},{}\"];\n", index,
                          box.label, box.shape, box.width / 72, box.left + box.width / 2,
                          (rows_ - box.row) * row_height);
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

  std::size_t add_sum(std::size_t node, double left) {
    const std::vector<WeightedTerm> terms = weighted_terms(tree_, node);
    // Adding zero turns -0 into 0.
    const auto label = [](WeightedTerm term) { return fmt::format("{:+} ×", term.weight + 0.0F); };
    double width = 0;
    for (const WeightedTerm term : terms) width = std::max(width, width_of(label(term).size() - 2));

    Box sum{"sum", "ellipse", left, width_of(3)};
    const double weights_left = left + sum.width + 2 * gap;
    for (const WeightedTerm term : terms) {
      const std::size_t child = add_node(term.root, weights_left + width + gap / 2);
      sum.children.push_back(add_box({label(term), "plaintext", weights_left, width, {child}}));
    }
    return add_box(std::move(sum));
  }

  std::size_t add_node(std::size_t node, double left) {
    if (is_sum(tree_[node])) return add_sum(node, left);
    std::vector<std::size_t> arguments(tree_[node].arity, node - 1);
    for (std::size_t index = arguments.size(); index-- > 1;)
      arguments[index - 1] = gp::subtree_start(tree_, arguments[index]) - 1;

    const std::string name(agents::full_primitives().name(tree_[node]));
    Box box{name, arguments.empty() ? "box" : "ellipse", left, width_of(name.size())};
    for (const std::size_t argument : arguments)
      box.children.push_back(add_node(argument, left + box.width + gap));
    return add_box(std::move(box));
  }

  static constexpr double gap = 18;

  const gp::Tree& tree_;
  std::vector<Box> boxes_;
  double rows_ = 0;
};

}  // namespace

std::string outline_dot(const gp::Tree& policy) { return Outline(policy).dot(); }

}  // namespace evocard::cardplay::inspection
