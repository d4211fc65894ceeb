#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "evocard/gp/options.hpp"
#include "evocard/gp/tree.hpp"

namespace evocard::gp {

/// An infix formula, such as `0.5 * x - max(y, 2)`, that parses back to exactly this tree.
std::string to_formula(const PrimitiveSet& primitives, const Tree& tree);

/// Reads names in any letter case, and also `a < b`, `a^2`, `and`, `or` and `not`. Throws
/// InputError, with the place and the cause, for a wrong or ill-typed formula, or one beyond
/// `largest_tree`.
Tree parse_formula(const PrimitiveSet& primitives, std::string_view formula);

/// The tree in Graphviz's language.
std::string to_dot(const PrimitiveSet& primitives, const Tree& tree);

struct SavedTree {
  Tree tree;
  Settings notes = {};  ///< Free text, such as Result::settings.
};

/// Versioned JSON that names its primitives, so it loads into any set that has those names.
std::string to_json(const PrimitiveSet& primitives, const SavedTree& saved);
void save_tree(const std::filesystem::path& path, const PrimitiveSet& primitives,
               const SavedTree& saved);

/// These throw InputError for anything else, or more than 1 MiB or 8 levels of nesting.
SavedTree parse_tree_json(const PrimitiveSet& primitives, std::string_view json);
/// The file may also hold just a formula.
SavedTree load_tree(const std::filesystem::path& path, const PrimitiveSet& primitives);

}  // namespace evocard::gp
