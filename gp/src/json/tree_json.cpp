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
constexpr int tree_version = 1;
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

}  // namespace

std::string to_json(const PrimitiveSet& primitives, const SavedTree& saved) {
  std::set<std::string> names;
  for (const Node node : saved.tree) {
    if (node.op != Op::constant) names.insert(primitives.name(node));
  }
  std::ostringstream text;
  {
    using Writer = cereal::JSONOutputArchive;
    Writer archive(text, Writer::Options(9, Writer::Options::IndentChar::space, 2));
    archive(cereal::make_nvp("format", std::string(tree_format)),
            cereal::make_nvp("version", tree_version),
            cereal::make_nvp("formula", to_formula(primitives, saved.tree)),
            cereal::make_nvp("primitives", names));
    archive.setNextName("notes");
    archive.startNode();
    for (const auto& [name, value] : saved.notes)
      archive(cereal::make_nvp(valid_utf8(name), valid_utf8(value)));
    archive.finishNode();
  }
  return text.str() + '\n';
}

SavedTree parse_tree_json(const PrimitiveSet& primitives, std::string_view json) {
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
    if (read("format", std::string()) != tree_format) {
      throw InputError("not a saved tree: \"format\" is not \"{}\"", tree_format);
    }
    if (const int version = read("version", 0); version != tree_version) {
      throw InputError("the tree has version {}; a later evocard may read it", version);
    }
    SavedTree saved{parse_formula(primitives, read("formula", std::string()))};
    if (!enter_node(archive, "notes")) return saved;
    cause = "\"notes\" holds something other than text";
    while (const char* name = archive.getNodeName()) archive(saved.notes[name]);
    return saved;
  } catch (const cereal::Exception&) {
    throw InputError("not a saved tree: {}", cause);
  }
}

void save_tree(const std::filesystem::path& path, const PrimitiveSet& primitives,
               const SavedTree& saved) {
  write_file(path, to_json(primitives, saved));
}

SavedTree load_tree(const std::filesystem::path& path, const PrimitiveSet& primitives) {
  // Not read_text: the notes of a saved tree may hold a file's name that is not UTF-8.
  std::string text = read_bytes(path, tree_file_limit);
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  if (!trim(text).starts_with('{') && valid_utf8(text) != text)
    throw InputError("{}: not UTF-8 text; if it is text, save it as UTF-8", path.string());
  try {
    if (!trim(text).starts_with('{')) return {parse_formula(primitives, text)};
    return parse_tree_json(primitives, text);
  } catch (const InputError& error) {
    throw InputError("{}: {}", path.string(), error.what());
  }
}

}  // namespace evocard::gp
