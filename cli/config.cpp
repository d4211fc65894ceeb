#include "config.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"

namespace evocard::cli {
namespace {

/// What a shell makes of a typed flag, so that a path means the same in both places.
std::string with_home_folder(const std::string& text) {
  const std::string first_part = text.substr(0, text.find('/'));
  if (first_part == "~") {
    const char* const home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') throw InputError("~ needs the variable HOME to be set");
    return home + text.substr(1);
  }
  if (first_part.starts_with('~') && first_part != text)
    throw InputError("only ~/ stands for a home folder; write '{}' out", excerpt(first_part));
  return text;
}

std::string_view remedy_for(std::string_view cause) {
  const auto mentions = [&](std::string_view words) { return cause.find(words) != cause.npos; };
  if (mentions("redefine")) return "a key may be set only once";
  if (mentions("escape") || mentions("unicode scalar"))
    return "put text that has a backslash in single quotes";
  if (mentions("leading zero")) return "write 8 for 08, or put it in double quotes";
  if (mentions("not representable")) return "put so large a number in double quotes";
  return R"(write TOML, with text in quotes and lists in brackets: out = "runs/a", decks = ["a", "b"])";
}

class ConfigFile {
 public:
  explicit ConfigFile(std::string_view text) : lines_(split_lines(text)), root_(parsed()) {}

  void apply_to(CLI::App& command) const {
    std::vector<Setting> settings;
    collect(root_, command, settings);
    if (settings.empty()) throw InputError("it has no line of the form key = value");
    std::ranges::sort(settings, {}, &Setting::line);
    std::set<std::string> seen;
    for (const Setting& setting : settings) {
      try {
        if (!seen.insert(setting.key).second) throw InputError("{} is set twice", setting.key);
        apply(setting, command);
      } catch (const InputError& error) {
        throw InputError("line {}: {}", setting.line, error.what());
      } catch (const CLI::Error& error) {
        throw InputError("line {}: {}", setting.line, error.what());
      }
    }
  }

 private:
  struct Setting {
    std::string key;
    const toml::node* value;
    toml::source_index line;
  };

  [[nodiscard]] toml::table parsed() const {
    // toml++ recurses for each part of a dotted key, with no limit of its own.
    constexpr int most_dots = 4000;
    const std::string text = fmt::format("{}\n", fmt::join(lines_, "\n"));
    if (std::ranges::count(text, '.') > most_dots)
      throw InputError("it has more than the limit of {} dots", most_dots);
    try {
      return toml::parse(text);
    } catch (const toml::parse_error& error) {
      const std::size_t line = std::min<std::size_t>(error.source().begin.line, lines_.size());
      std::string_view cause = error.description();
      if (const std::size_t colon = cause.find(": "); colon != std::string_view::npos)
        cause.remove_prefix(colon + 2);  // "Error while parsing boolean", of text such as thesis.
      throw InputError("line {}: cannot read '{}' ({}); {}", line,
                       excerpt(line > 0 ? trim(lines_[line - 1]) : ""), excerpt(cause),
                       remedy_for(cause));
    }
  }

  /// Keys may stand under the command's name, as in [threshold] or [faces.threshold].
  static void collect(const toml::table& table, const CLI::App& command,
                      std::vector<Setting>& settings, bool may_name_parent = true) {
    for (const auto& [written, value] : table) {
      std::string key = lower_case(written.str());
      std::ranges::replace(key, '_', '-');
      const toml::source_index line = written.source().begin.line;
      const CLI::App* const parent = may_name_parent ? command.get_parent() : nullptr;
      if (!value.is_table()) {
        settings.push_back({key, &value, line});
      } else if (key == command.get_name() || (parent != nullptr && key == parent->get_name())) {
        collect(*value.as_table(), command, settings, false);
      } else {
        throw InputError("line {}: '{}': the only heading allowed is [{}]", line, excerpt(key),
                         command.get_name());
      }
    }
  }

  void apply(const Setting& setting, CLI::App& command) const {
    std::vector<std::string> keys;
    CLI::Option* option = nullptr;
    for (CLI::Option* candidate : command.get_options()) {
      const std::string& key = candidate->get_single_name();
      if (key == "help" || key == "config") continue;
      keys.push_back(key);
      if (lower_case(key) == setting.key) option = candidate;
    }
    if (option == nullptr)
      throw InputError("unknown key '{}'{}", excerpt(setting.key), did_you_mean(setting.key, keys));
    std::vector<std::string> words;
    if (const toml::array* list = setting.value->as_array()) {
      for (const toml::node& item : *list) words.push_back(as_typed(item));
    } else {
      words.push_back(as_typed(*setting.value));
    }
    if (words.size() != 1 && option->get_items_expected_max() <= 1)
      throw InputError("{} takes one value, not {}", setting.key, words.size());
    if (option->empty() && !words.empty()) option->add_result(words)->run_callback();
  }

  /// The value as it would be typed after its flag.
  [[nodiscard]] std::string as_typed(const toml::node& value) const {
    if (!value.is_value()) throw InputError("a list may hold only text and numbers");
    if (const auto* number = value.as_integer()) return std::to_string(number->get());
    if (const auto* text = value.as_string()) {
      if (text->get().find('\0') != std::string::npos) throw InputError("text cannot hold U+0000");
      return with_home_folder(text->get());
    }
    // The rest is taken as written, since a folder called 1.10 is not the one called 1.1.
    const toml::source_region& place = value.source();
    std::string word;
    toml::source_index column = 0;
    for (const char byte : lines_.at(place.begin.line - 1)) {
      if ((byte & 0xC0) != 0x80) ++column;  // Columns count characters.
      if (column >= place.begin.column && column < place.end.column && byte != '_') word += byte;
    }
    return word.starts_with('+') ? word.substr(1) : word;
  }

  std::vector<std::string_view> lines_;
  toml::table root_;
};

}  // namespace

void apply_config(CLI::App& command, std::string_view text) { ConfigFile(text).apply_to(command); }

}  // namespace evocard::cli
