#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "evocard/gp/genomes.hpp"

namespace evocard::gp {

/// Results are held within plus and minus this, whose square is still a finite float.
inline constexpr float largest_value = 1e18F;

/// A lone leaf has depth 1.
struct TreeLimits {
  int nodes = 80;
  int depth = 17;
};

/// No tree that is read, bred or evaluated may be larger.
inline constexpr TreeLimits largest_tree{.nodes = 4096, .depth = 200};

/// What trees are made of. A tree means something only beside its set.
class PrimitiveSet {
 public:
  /// Names are identifiers that differ in more than letter case. Evolution uses only `functions`,
  /// and draws constants only if given their interval; a formula may use any built-in function.
  PrimitiveSet(std::vector<std::string> variables, const std::vector<Op>& functions,
               std::optional<Interval> constants = {});

  /// Adds a function of one, two or three floats. A result that is NaN or too large is limited.
  template <class Function>
  PrimitiveSet& add(std::string name, Function function) {
    constexpr int arity = std::invocable<Function, float>          ? 1
                          : std::invocable<Function, float, float> ? 2
                                                                   : 3;
    return add_custom({std::move(name), arity, [function](float* values, std::size_t rows) {
                         for (float* row = values; row < values + rows; ++row) {
                           if constexpr (arity == 1) *row = function(*row);
                           if constexpr (arity == 2) *row = function(*row, row[rows]);
                           if constexpr (arity == 3)
                             *row = function(*row, row[rows], row[2 * rows]);
                         }
                       }});
  }

  [[nodiscard]] const std::vector<std::string>& variables() const { return variables_; }
  /// The functions that evolution may use.
  [[nodiscard]] const std::vector<Node>& functions() const { return functions_; }
  [[nodiscard]] const std::optional<Interval>& constants() const { return constants_; }

  /// The variable or function of that name, in any letter case.
  [[nodiscard]] std::optional<Node> find(std::string_view name) const;
  /// A name, an operator's sign or a constant's digits.
  [[nodiscard]] std::string name(Node node) const;
  /// Every name that `find` knows.
  [[nodiscard]] std::vector<std::string> names() const;

  /// Applies a custom function to columns of arguments that lie end to end, and leaves the result
  /// in the first.
  void apply(Node custom, float* values, std::size_t rows) const;

 private:
  struct Custom {
    std::string name;
    int arity;
    std::function<void(float*, std::size_t)> apply;
  };

  PrimitiveSet& add_custom(Custom custom);
  void check_new_name(const std::string& name) const;

  std::vector<std::string> variables_;
  std::vector<Node> functions_;
  std::vector<Custom> customs_;
  std::optional<Interval> constants_;
};

Node constant_node(float value);
Node variable_node(std::size_t index);
Node function_node(Op built_in);

/// A table of floats: variable v of row r is at data[v * stride + r]. Every column, the last too,
/// has `stride` readable floats. A stride that is a multiple of 8 is fastest.
struct Columns {
  const float* data;
  std::size_t stride;
};

/// The tree's value for as many rows as `results` holds, with vector instructions. It allocates
/// nothing, and built-in functions give the same bits on every processor and compiler.
void evaluate(const PrimitiveSet& primitives, const Tree& tree, Columns columns,
              std::span<float> results);

/// The same for one row, which has a value for each variable.
float evaluate(const PrimitiveSet& primitives, const Tree& tree, std::span<const float> row);

int depth(const Tree& tree);

/// Where the subtree whose root is at `root` begins.
std::size_t subtree_start(const Tree& tree, std::size_t root);

/// The indices of the variables that the tree reads, in rising order.
std::vector<std::size_t> variables_read(const Tree& tree);

/// The tree with a constant wherever it read that variable.
Tree replace_variable(Tree tree, std::size_t variable, float value);

/// A tree that is no larger, with the same value for all inputs within `largest_value`. Only the
/// sign of a zero may change on the way.
Tree simplify(const PrimitiveSet& primitives, const Tree& tree);

}  // namespace evocard::gp
