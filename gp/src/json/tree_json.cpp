#include <cmath>
#include <set>
#include <sstream>

#include <cereal/archives/json.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/string.hpp>

#include "evocard/gp/tree_io.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/text.hpp"

namespace evocard::gp {
namespace {

constexpr std::string_view tree_format = "evocard tree";
constexpr int version_with_tables = 2;
constexpr std::size_t tree_file_limit = mebibyte;
constexpr int json_nesting_limit = 8;

/// cereal's parser recurses without a limit, and reads beyond its tables for extreme numbers.
void check_json_limits(std::string_view json) {
  int nesting = 0;
  int digits = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < json.size(); ++i) {
    const char mark = json[i];
    if (mark == '"') in_string = !in_string;
    if (in_string && mark == '\\') ++i;
    if (in_string) continue;
    if (mark == ']' || mark == '}') --nesting;
    if ((mark == '[' || mark == '{') && ++nesting > json_nesting_limit) {
      throw InputError("not a saved tree: nested deeper than the limit of {}", json_nesting_limit);
    }
    if (digits > 20 || (digits > 0 && (mark == 'e' || mark == 'E'))) {
      throw InputError("not a saved tree: the number at byte {} is too long or has an exponent", i);
    }
    digits = (mark >= '0' && mark <= '9') || mark == '.' ? digits + 1 : 0;
  }
}

/// False if the member is absent, which cereal has no other way to ask.
bool enter_node(cereal::JSONInputArchive& archive, const char* name) {
  try {
    archive.setNextName(name);
    archive.startNode();
    return true;
  } catch (const cereal::RapidJSONException&) {
    throw;
  } catch (const cereal::Exception&) {
    return false;
  }
}

template <class Value>
void write_member(cereal::JSONOutputArchive& archive, const std::string& name, const Value& value) {
  const std::string key = valid_utf8(name);
  archive.setNextName(key.c_str());
  if constexpr (std::same_as<Value, double>) {
    // cereal would cut the tenth decimal off, and write a smaller number with an exponent.
    archive(std::abs(value) < 1e-6 ? 0 : std::round(value * 1e9) / 1e9);
  } else if constexpr (std::same_as<Value, std::string>) {
    archive(valid_utf8(value));
  } else {
    archive.startNode();
    for (const auto& [inner_name, inner] : value) write_member(archive, inner_name, inner);
    archive.finishNode();
  }
}

template <class Value>
void read_members(cereal::JSONInputArchive& archive, Entries<Value>& entries) {
  while (const char* name = archive.getNodeName()) {
    Value& value = entries.emplace_back(name, Value()).second;
    if constexpr (std::same_as<Value, double> || std::same_as<Value, std::string>) {
      archive(value);
    } else {
      archive.startNode();
      read_members(archive, value);
    }
  }
  archive.finishNode();
}

SavedTree parsed(const PrimitiveSet& primitives, const TreeFile& file) {
  if (!file.definitions.empty() || !file.tables.empty())
    throw InputError("it has definitions or tables, and so is more than a tree");
  return {parse_formula(primitives, file.formula), file.notes};
}

}  // namespace

TreeFile tree_file(const PrimitiveSet& primitives, const SavedTree& saved) {
  TreeFile file{.formula = to_formula(primitives, saved.tree), .notes = saved.notes};
  for (const Node node : saved.tree) {
    if (node.op != Op::constant) file.primitives.insert(primitives.name(node));
  }
  return file;
}

std::string to_json(const TreeFile& file) {
  const bool is_plain = file.definitions.empty() && file.tables.empty();
  std::ostringstream text;
  {
    using Writer = cereal::JSONOutputArchive;
    Writer archive(text, Writer::Options(9, Writer::Options::IndentChar::space, 2));
    archive(cereal::make_nvp("format", std::string(tree_format)),
            cereal::make_nvp("version", is_plain ? 1 : version_with_tables),
            cereal::make_nvp("formula", file.formula),
            cereal::make_nvp("primitives", file.primitives));
    if (!file.definitions.empty()) write_member(archive, "definitions", file.definitions);
    write_member(archive, "notes", file.notes);
    if (!file.tables.empty()) write_member(archive, "tables", file.tables);
  }
  return text.str() + '\n';
}

std::string to_json(const PrimitiveSet& primitives, const SavedTree& saved) {
  return to_json(tree_file(primitives, saved));
}

TreeFile parse_tree_file(std::string_view json) {
  if (json.size() > tree_file_limit) throw InputError("larger than the limit of 1 MiB");
  check_json_limits(json);
  // cereal does not say what it found wrong, so each step names its own cause.
  std::string cause = "the JSON is damaged or cut off";
  try {
    std::istringstream text{std::string(json)};
    cereal::JSONInputArchive archive(text);
    const auto read = [&](const char* name, auto value) {
      cause = fmt::format("\"{}\" is missing or of the wrong type", name);
      archive(cereal::make_nvp(name, value));
      return value;
    };
    const auto read_if_present = [&](const char* name, auto& entries, const char* contents) {
      cause = fmt::format("\"{}\" holds something other than {}", name, contents);
      if (enter_node(archive, name)) read_members(archive, entries);
    };
    if (read("format", std::string()) != tree_format) {
      throw InputError("not a saved tree: \"format\" is not \"{}\"", tree_format);
    }
    if (const int version = read("version", 0); version < 1 || version > version_with_tables) {
      throw InputError("the tree has version {}; a later evocard may read it", version);
    }
    TreeFile file{read("formula", std::string())};
    Entries<std::string> notes;
    read_if_present("definitions", file.definitions, "text");
    read_if_present("notes", notes, "text");
    read_if_present("tables", file.tables, "rows of named numbers");
    file.notes.insert(notes.rbegin(), notes.rend());
    return file;
  } catch (const cereal::Exception&) {
    throw InputError("not a saved tree: {}", cause);
  }
}

SavedTree parse_tree_json(const PrimitiveSet& primitives, std::string_view json) {
  return parsed(primitives, parse_tree_file(json));
}

void save_tree(const std::filesystem::path& path, const PrimitiveSet& primitives,
               const SavedTree& saved) {
  write_file(path, to_json(primitives, saved));
}

TreeFile read_tree_file(const std::filesystem::path& path) {
  // Not read_text: the notes of a saved tree may hold a file's name that is not UTF-8.
  std::string text = read_bytes(path, tree_file_limit);
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  if (!trim(text).starts_with('{')) {
    if (valid_utf8(text) != text)
      throw InputError("{}: not UTF-8 text; if it is text, save it as UTF-8", path.string());
    return {.formula = text, .is_bare_formula = true};
  }
  return at_place(path.string(), [&] { return parse_tree_file(text); });
}

SavedTree load_tree(const std::filesystem::path& path, const PrimitiveSet& primitives) {
  const TreeFile file = read_tree_file(path);
  return at_place(path.string(), [&] { return parsed(primitives, file); });
}

}  // namespace evocard::gp
