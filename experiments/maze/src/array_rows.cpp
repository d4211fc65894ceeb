#include <algorithm>

#include "evocard/support/text.hpp"
#include "rows.hpp"

namespace evocard::maze {
namespace {

using Rows = std::vector<Row>;

constexpr std::string_view brackets = "[]{}()";
constexpr std::string_view openers = "[{(";

std::ptrdiff_t count_of(std::string_view text, std::string_view symbols) {
  return std::ranges::count_if(text, [&](char c) { return symbols.find(c) != symbols.npos; });
}

/// How much of a maze a text holds, by symbols that are rare in prose.
std::ptrdiff_t weight_of(std::string_view text) { return count_of(text, "#01"); }

/// Whether only commas, white space and comments stand between two lists.
bool joins_lists(std::string_view gap) {
  return std::ranges::all_of(split_lines(gap), [](std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t,;");
    return first == std::string_view::npos || line[first] == '#' || line[first] == '/';
  });
}

/// Lists that hold no other list, in runs of neighbours.
std::vector<Rows> runs_of_lists(std::string_view text) {
  std::vector<Rows> runs;
  int line = 1;
  std::size_t counted = 0;
  std::size_t last_end = 0;
  for (std::size_t open = text.find_first_of(openers); open != std::string_view::npos;
       open = text.find_first_of(openers, open + 1)) {
    const std::size_t close = text.find_first_of(brackets, open + 1);
    if (close == std::string_view::npos) break;
    if (openers.find(text[close]) != std::string_view::npos) continue;
    line += count_of(text.substr(counted, open - counted), "\n");
    counted = open;
    const std::string_view gap = text.substr(last_end, open - last_end);
    const std::string_view gap_line = gap.substr(gap.rfind('\n') + 1);
    if (!runs.empty() && joins_lists(gap) && count_of(gap_line, "#/") > 0 &&
        gap_line.find("*/") == std::string_view::npos)
      continue;  // Brackets in a comment.
    if (runs.empty() || !joins_lists(gap)) runs.emplace_back();
    runs.back().push_back({line, std::string(text.substr(open + 1, close - open - 1))});
    last_end = close + 1;
  }
  return runs;
}

/// The rows of one flat list: its strings, or else what line breaks or semicolons part.
Rows rows_within(const Row& list) {
  Rows rows;
  const std::size_t quote = list.text.find_first_of("\"'");
  if (quote != std::string::npos) {
    const std::vector<std::string_view> pieces = split(list.text, list.text[quote]);
    int line = list.line;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
      if (index % 2 == 1) rows.push_back({line, std::string(pieces[index])});
      line += count_of(pieces[index], "\n");
    }
    return rows;
  }
  for (int line = list.line; const std::string_view text : split(list.text, '\n')) {
    const bool parts_cells = count_of(trim(text), " ,") == 0;
    for (const std::string_view row : parts_cells ? std::vector{text} : split(text, ';')) {
      if (!trim(row).empty()) rows.push_back({line, std::string(row)});
    }
    ++line;
  }
  return rows;
}

std::ptrdiff_t weight_of(const Rows& rows) {
  std::ptrdiff_t weight = 0;
  for (const Row& row : rows) weight += weight_of(row.text);
  return weight;
}

}  // namespace

std::vector<Row> array_rows(std::string_view text) {
  const std::vector<Rows> runs = runs_of_lists(text);
  const auto heaviest =
      std::ranges::max_element(runs, {}, [](const Rows& run) { return weight_of(run); });
  if (heaviest == runs.end() || 2 * weight_of(*heaviest) <= weight_of(text)) return {};
  // Rows that something has cut off from the others must not be dropped unseen.
  const auto commas = [](const Rows& run) { return count_of(run.front().text, ","); };
  const auto is_like = [&](const Rows& run) { return commas(run) == commas(*heaviest); };
  if (commas(*heaviest) > 1 && std::ranges::count_if(runs, is_like) > 1) return {};
  Rows rows = heaviest->size() == 1 ? rows_within(heaviest->front()) : *heaviest;
  for (Row& row : rows) {
    std::erase_if(row.text, [](char c) { return c == '"' || c == '\''; });
    std::ranges::replace_if(row.text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  }
  return rows.size() > 1 ? rows : Rows();
}

}  // namespace evocard::maze
