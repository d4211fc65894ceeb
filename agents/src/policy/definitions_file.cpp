#include <boost/algorithm/string/replace.hpp>

#include "evocard/agents/language.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/text.hpp"

namespace evocard::agents {
namespace {

/// A card's name may hold a #.
std::string_view without_comment(std::string_view line) {
  bool in_quotes = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"') in_quotes = !in_quotes;
    if (line[at] == '#' && !in_quotes) return line.substr(0, at);
  }
  return line;
}

}  // namespace

std::vector<Definition> read_definitions(const std::filesystem::path& file) {
  // Text that is pasted from a page may have spaces that do not break.
  const std::string text = boost::replace_all_copy(read_text(file, 256 * kibibyte), "\u00A0", " ");
  std::vector<Definition> definitions;
  for (int number = 0; const std::string_view typed : split_lines(text)) {
    const std::string place = fmt::format("{}:{}", file.string(), ++number);
    std::string_view line = trim(without_comment(typed));
    if (line.ends_with(';')) line.remove_suffix(1);
    if (line.empty()) continue;
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) {
      throw InputError("{}: expected name = formula, but found '{}'; a comment begins with #",
                       place, excerpt(line));
    }
    if (definitions.size() == max_definitions)
      throw InputError("{}: more than the limit of {} features", place, max_definitions);
    definitions.push_back({std::string(trim(line.substr(0, equals))),
                           std::string(trim(line.substr(equals + 1))), place});
  }
  if (definitions.empty()) throw InputError("{}: it defines no feature", file.string());
  return definitions;
}

}  // namespace evocard::agents
