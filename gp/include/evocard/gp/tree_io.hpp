#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "evocard/gp/options.hpp"
#include "evocard/gp/tree.hpp"

namespace evocard::gp {

/// An infix formula, such as `0.5 * x - max(y, 2)`, that parses back to exactly this tree.
std::string to_formula(const PrimitiveSet& primitives, const Tree& tree);

/// Reads names in any letter case, and also `a < b`, `a^2`, `and`, `or` and `not`. Throws
/// InputError, with the place and the cause, for a wrong or ill-typed formula, or one beyond
/// `largest_tree`.
Tree parse_formula(const PrimitiveSet& primitives, std::string_view formula);

/// The texts that a formula gives to a name in lower case: "red" for `colour("red")`. A set that is
/// to parse the formula needs a variable for each.
std::vector<std::string> quoted_texts(std::string_view formula, std::string_view name);

/// The tree in Graphviz's language.
std::string to_dot(const PrimitiveSet& primitives, const Tree& tree);

/// The text in quotes, so that Graphviz shows it as it is.
std::string dot_label(std::string_view text);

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

/// Named values in the order in which they were written.
template <class Value>
using Entries = std::vector<std::pair<std::string, Value>>;

/// Rows of named numbers. They are saved with nine decimals, and must be below 1e15.
using Table = Entries<Entries<double>>;

/// A saved tree before its formula is parsed, for a caller whose primitives depend on the file.
struct TreeFile {
  std::string formula;
  std::set<std::string> primitives = {};  ///< For people to read; loading leaves it empty.
  Settings notes = {};
  // A file with either of these has version 2, which a reader that knows neither refuses.
  Entries<std::string> definitions = {};  ///< Formulas that the tree uses by name.
  Entries<Table> tables = {};
  bool is_bare_formula = false;  ///< It was read from a file that held nothing else.
};

TreeFile tree_file(const PrimitiveSet& primitives, const SavedTree& saved);
std::string to_json(const TreeFile& file);
/// These throw as `parse_tree_json` and `load_tree` do.
TreeFile parse_tree_file(std::string_view json);
TreeFile read_tree_file(const std::filesystem::path& path);

}  // namespace evocard::gp
