#include "sheet.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "evocard/maze/maze.hpp"
#include "evocard/support/text.hpp"

namespace evocard::maze {
namespace {

using Fields = std::vector<std::string_view>;

Fields trimmed_fields(std::string_view row, char separator) {
  Fields fields = split(row, separator);
  for (std::string_view& field : fields) field = trim(field);
  return fields;
}

/// Whether the fields count up from 0 or 1, past what a maze may hold.
bool counts_up(std::span<const std::string_view> fields) {
  if (fields.size() < 3 || (fields[0] != "0" && fields[0] != "1")) return false;
  int next = fields[0] == "0" ? 0 : 1;
  return std::ranges::all_of(fields,
                             [&](auto field) { return parse_number<int>(field) == next++; });
}

std::optional<char> symbol_of(std::string_view field) {
  if (field.size() <= 1) return field.empty() ? ' ' : field[0];
  const std::optional<double> number = parse_number<double>(field);
  for (const char digit : {'0', '1', '5', '8'}) {
    if (number == digit - '0') return digit;
  }
  return std::nullopt;
}

bool has_symbol(const std::vector<Row>& grid, std::string_view symbols) {
  return std::ranges::any_of(
      grid, [&](const Row& row) { return row.text.find_first_of(symbols) != std::string::npos; });
}

/// Takes away the empty columns on both sides, which as floor would lead round the outer wall.
void crop(std::vector<Row>& grid) {
  std::size_t first = std::string::npos;
  std::size_t end = 0;
  for (const Row& row : grid) {
    first = std::min(first, row.text.find_first_not_of(' '));
    end = std::max(end, row.text.find_last_not_of(' ') + 1);
  }
  for (Row& row : grid) {
    row.text.resize(end, ' ');
    row.text.erase(0, std::min(first, end));
  }
}

void drop_empty_columns(std::vector<Row>& grid) {
  std::vector<bool> used(grid.front().text.size());
  for (const Row& row : grid) {
    for (std::size_t at = 0; at < used.size(); ++at) used[at] = used[at] || row.text[at] != ' ';
  }
  for (Row& row : grid) {
    std::string kept;
    for (std::size_t at = 0; at < used.size(); ++at) kept.append(used[at] ? 1 : 0, row.text[at]);
    row.text = std::move(kept);
  }
}

/// An empty row would cut through a border, so it is floor only in a maze that has none. Above and
/// below the maze it is floor only where no wall closes that side.
void add_empty_rows(std::vector<Row>& grid, std::span<const int> empty_lines) {
  const auto is_open = [](const Row& row) {
    return row.text.starts_with(' ') || row.text.ends_with(' ');
  };
  if (std::ranges::none_of(grid, is_open)) return;
  const Row top = grid.front();
  const Row bottom = grid.back();
  for (const int line : empty_lines) {
    const bool is_floor = (line > top.line && line < bottom.line) ||
                          (line == top.line - 1 && is_open(top)) ||
                          (line == bottom.line + 1 && is_open(bottom));
    if (is_floor) grid.push_back({line, std::string(top.text.size(), ' ')});
  }
  std::ranges::sort(grid, {}, &Row::line);
}

}  // namespace

std::vector<Row> sheet_rows(std::span<const Row> rows, std::span<const int> empty_lines) {
  const std::size_t at = rows.front().text.find_first_of(",;\t|");
  if (at == std::string::npos || rows.size() > max_side + 1) return {};
  const char separator = rows.front().text[at];
  const Fields heading = trimmed_fields(rows.front().text, separator);
  const bool numbers_rows = heading[0].empty() && counts_up(std::span(heading).subspan(1));
  if (numbers_rows || counts_up(heading)) rows = rows.subspan(1);
  std::vector<Row> grid;
  bool is_ragged = false;
  for (const Row& row : rows) {
    const Fields fields = trimmed_fields(row.text, separator);
    if (fields.size() > 4 * max_side) return {};
    is_ragged = is_ragged || fields.size() != heading.size();
    Row& cells = grid.emplace_back(Row{row.line, ""});
    for (const std::string_view field : std::span(fields).subspan(numbers_rows ? 1 : 0)) {
      const std::optional<char> symbol = symbol_of(field);
      if (!symbol) return {};
      cells.text += *symbol;
    }
  }
  // Where floor is written out, a short row is a slip and an empty row or column is only a gap.
  const bool writes_floor = has_symbol(grid, "0.");
  if (grid.empty() || (is_ragged && (writes_floor || grid.back().text.size() < heading.size())))
    return {};
  crop(grid);
  if (writes_floor) {
    drop_empty_columns(grid);
  } else {
    add_empty_rows(grid, empty_lines);
  }
  return grid;
}

}  // namespace evocard::maze
