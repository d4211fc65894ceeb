#include "config.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include <CLI/CLI.hpp>

#include "evocard/support/detail/text.hpp"
#include "evocard/support/error.hpp"

namespace evocard::cli {
namespace {

/// Lines of `key = value`, which may stand under a heading with the command's name.
std::vector<CLI::ConfigItem> parse_config(std::string_view text, const std::string& command) {
  std::stringstream lines;
  for (const std::string_view line : split_lines(text)) {
    if (!trim(line).starts_with('[')) {
      lines << line << '\n';
    } else if (lower_case(trim(line)) != '[' + command + ']') {
      throw InputError("'{}': the only heading allowed is [{}]", excerpt(trim(line)), command);
    }
  }
  const std::size_t last_open = text.rfind('[');
  if (last_open != std::string_view::npos && trim(text.substr(0, last_open)).ends_with('=') &&
      text.find(']', last_open) == std::string_view::npos)
    throw InputError("a list is not closed: '{}'", excerpt(text.substr(last_open)));
  std::vector<CLI::ConfigItem> items = CLI::ConfigTOML().from_config(lines);
  if (items.empty()) throw InputError("it has no line of the form key = value");
  return items;
}

void apply_items(CLI::App& app, const std::vector<CLI::ConfigItem>& items) {
  std::vector<std::string> keys;
  for (const CLI::Option* option : app.get_options()) {
    const std::string& key = option->get_single_name();
    if (key != "help" && key != "config") keys.push_back(key);
  }
  std::set<std::string> seen;
  for (const CLI::ConfigItem& item : items) {
    std::string key = lower_case(item.fullname());
    std::ranges::replace(key, '_', '-');
    if (std::ranges::count(keys, key) == 0) {
      throw InputError("unknown key '{}'{}", excerpt(key), did_you_mean(key, keys));
    }
    if (!seen.insert(key).second) throw InputError("{} is set twice", key);
    // CLI11 2.1 starts a comment even between quotes, and leaves the opening quote behind.
    const auto is_cut = [](const std::string& value) { return value.find_first_of("\"'") == 0; };
    if (std::ranges::any_of(item.inputs, is_cut)) {
      throw InputError("{}: a quote is not closed, or has a # inside it", key);
    }
    CLI::Option* option = app.get_option_no_throw("--" + key);
    if (option == nullptr) option = app.get_option(key);
    if (item.inputs.size() != 1 && option->get_items_expected_max() <= 1) {
      throw InputError("{} takes one value, not {}", key, item.inputs.size());
    }
    if (option->empty()) option->add_result(item.inputs)->run_callback();
  }
}

}  // namespace

void apply_config(CLI::App& command, std::string_view text) {
  try {
    apply_items(command, parse_config(text, command.get_name()));
  } catch (const CLI::Error& error) {
    throw InputError("{}", error.what());
  }
}

}  // namespace evocard::cli
