#include "settings.hpp"

#include <algorithm>

#include <boost/algorithm/string/erase.hpp>
#include <fmt/core.h>

#include "evocard/support/text.hpp"

namespace evocard {
namespace {

RunSettings as_stored(const RunSettings& settings) {
  const auto stored = [](const std::string& text) {
    return boost::erase_all_copy(valid_utf8(text), "\uFFFD");
  };
  RunSettings all;
  for (const auto& [name, value] : settings) all[stored(name)] = stored(value);
  return all;
}

}  // namespace

std::string settings_changes(const RunSettings& saved_settings,
                             const RunSettings& wanted_settings) {
  RunSettings saved = as_stored(saved_settings);
  RunSettings wanted = as_stored(wanted_settings);
  for (const auto& [name, value] : saved) wanted.emplace(name, "not set");
  std::string changes;
  for (const auto& [name, now] : wanted) {
    const std::string& before = saved.emplace(name, "not set").first->second;
    if (before == now) continue;
    // Long values are shown from the word in which they begin to differ.
    const auto common = std::ranges::mismatch(now, before).in1 - now.begin();
    const bool are_short = excerpt(now) == now && excerpt(before) == before;
    const std::size_t from = are_short ? 0 : now.substr(0, common).rfind(' ') + 1;
    changes +=
        fmt::format("\n  {0} was {1}{2}, and is now {1}{3}", excerpt(name), from > 0 ? "..." : "",
                    excerpt(before.substr(from)), excerpt(now.substr(from)));
  }
  return changes;
}

RunSettings settings_in_lines(std::string_view json) {
  constexpr std::string_view between = "\": \"";
  RunSettings settings;
  for (std::string_view line : split_lines(json)) {
    line = trim(line);
    if (line.ends_with(',')) line.remove_suffix(1);
    if (line.size() < 2 || !line.starts_with('"') || !line.ends_with('"')) continue;
    line = line.substr(1, line.size() - 2);
    if (const std::size_t end = line.find(between); end != std::string_view::npos)
      settings.emplace(line.substr(0, end), line.substr(end + between.size()));
  }
  return settings;
}

}  // namespace evocard
