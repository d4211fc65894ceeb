#include "evocard/maze/reader.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include <boost/algorithm/string/replace.hpp>

#include "embedded/maze_assets.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/files.hpp"
#include "evocard/support/text.hpp"
#include "rows.hpp"
#include "sheet.hpp"

namespace evocard::maze {
namespace {

constexpr std::size_t max_file_size = 2 * mebibyte;
constexpr std::string_view wall_symbols = "#1";
constexpr std::string_view floor_symbols = " .0";
constexpr std::string_view start_symbols = "Ss5";
constexpr std::string_view exit_symbols = "Ee8";
constexpr std::string_view separators = ",;\t|";
constexpr std::string_view legend =
    "a wall is # or 1, floor is a space, a dot or 0, the start is S or 5, and the exit is E or 8";

bool is_among(char symbol, std::string_view symbols) {
  return symbols.find(symbol) != std::string_view::npos;
}

bool has_any(std::string_view text, std::string_view symbols) {
  return text.find_first_of(symbols) != std::string_view::npos;
}

bool is_blank(std::string_view line) {
  return line.find_first_not_of(" ,;\t|\"{}[]") == std::string_view::npos;
}

/// Between digits, spaces and punctuation only separate, as in a table or an array in C.
std::string with_only_spaces_between(std::string line) {
  const auto separates = [](char c) { return is_among(c, separators) || is_among(c, "{}[]"); };
  std::ranges::replace_if(line, separates, ' ');
  return line;
}

bool has_word(std::string_view line) {
  std::set<char> letters;
  for (const char symbol : line) {
    if (std::isalpha(static_cast<unsigned char>(symbol)) == 0) {
      letters.clear();
    } else if (letters.insert(symbol); letters.size() == 3) {
      return true;
    }
  }
  return false;
}

/// A title or a comment. A row with a slip in it is not one, so that the slip gets reported.
bool is_prose(const std::string& line) {
  constexpr std::string_view symbols = "#.SsEe0158";
  if (!has_word(line)) return !has_any(line, symbols);
  const std::string spaced = with_only_spaces_between(line);
  const std::vector<std::string_view> words = split_words(spaced);
  const auto cells = std::ranges::count_if(
      words, [&](std::string_view word) { return word.size() == 1 && has_any(word, symbols); });
  return cells < 4 || 2 * cells < std::ssize(words);
}

/// Turns a file's lines into rows of one symbol a cell, and those into a maze.
class Reader {
 public:
  Reader(std::string_view text, std::string_view source)
      : source_(source), rows_(array_rows(text)) {
    const bool is_array = !rows_.empty();
    if (!is_array) find_rows(text);
    if (std::vector<Row> sheet = sheet_rows(rows_, empty_rows_); !sheet.empty()) {
      rows_ = std::move(sheet);
    } else if (std::ranges::any_of(rows_, [](const Row& row) { return has_any(row.text, "01"); })) {
      for (Row& row : rows_) row.text = digits_of(row);
    } else {
      tidy_drawing(is_array || text.ends_with('\n') || text.ends_with('\r'));
    }
    if (rows_.size() > max_side) fail(rows_[max_side], fmt::format("more than {} rows", max_side));
  }

  [[nodiscard]] Maze maze() const {
    const Row& first = rows_.front();
    if (first.text.size() > max_side) fail(first, fmt::format("more than {} columns", max_side));
    std::vector<bool> walls;
    std::optional<Cell> start;
    std::optional<Cell> exit;
    for (const Row& row : rows_) {
      for (std::size_t column = 0; column < row.text.size(); ++column) {
        const char symbol = row.text[column];
        const auto mark = [&](std::optional<Cell>& place, std::string_view name) {
          if (place) fail(row, fmt::format("cell {} is a second {}", column + 1, name));
          place = static_cast<Cell>(walls.size());
        };
        if (is_among(symbol, start_symbols)) {
          mark(start, "start");
        } else if (is_among(symbol, exit_symbols)) {
          mark(exit, "exit");
        } else if (!is_among(symbol, wall_symbols) && !is_among(symbol, floor_symbols)) {
          fail(row, fmt::format("cannot read cell {}, at '{}'; {}", column + 1,
                                excerpt(std::string_view(row.text).substr(column)), legend));
        }
        walls.push_back(is_among(symbol, wall_symbols));
      }
      if (row.text.size() != first.text.size()) {
        fail(row, fmt::format("{} cells, but line {} has {}", row.text.size(), first.line,
                              first.text.size()));
      }
    }
    if (!start) throw InputError("{}: the maze has no start; mark it with S or 5", source_);
    if (!exit) throw InputError("{}: the maze has no exit; mark it with E or 8", source_);
    // Such a "maze" has no route, but more likely it has lost its shape.
    constexpr std::size_t smallest_flattened = 12;
    const auto [low, high] = std::minmax(*start, *exit);
    if ((rows_.size() == 1 || first.text.size() == 1) && walls.size() >= smallest_flattened &&
        std::count(walls.begin() + low, walls.begin() + high, true) > 0) {
      fail(first,
           fmt::format("all {} cells are in one {}; give each row a line or a list of its own",
                       walls.size(), rows_.size() == 1 ? "row" : "column"));
    }
    return {static_cast<int>(first.text.size()), walls, *start, *exit};
  }

 private:
  [[noreturn]] void fail(const Row& row, std::string_view cause) const {
    throw InputError("{}: line {}: {}", source_, row.line, cause);
  }

  /// A line of spaces is floor where it fits exactly under a row that is open at an end. Otherwise
  /// it is an empty line.
  [[nodiscard]] bool is_open_row(std::string_view line) const {
    if (rows_.empty() || !trim(line).empty() || line.size() != rows_.back().text.size()) {
      return false;
    }
    const std::string_view above = trim(rows_.back().text);
    return !has_any(above, "01") && !(above.starts_with('#') && above.ends_with('#'));
  }

  /// Text may stand above and below the maze, but not inside it.
  void find_rows(std::string_view text) {
    std::optional<Row> text_below;
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
      Row row{++number, std::string(line)};
      if (is_blank(line) && !is_open_row(line)) {
        if (has_any(line, separators) && empty_rows_.size() < max_side)
          empty_rows_.push_back(number);
        continue;
      }
      if (line.find('|') != line.npos && line.find_first_not_of(" |:-") == line.npos) continue;
      if (!is_blank(line) && is_prose(row.text)) {
        if (!rows_.empty() && !text_below) text_below = row;
        continue;
      }
      if (text_below) {
        fail(*text_below, fmt::format("'{}' is not a row; {}", excerpt(text_below->text), legend));
      }
      if (rows_.size() > max_side + 1) break;  // Too many, even with a row of headings.
      std::erase(row.text, '"');
      rows_.push_back(std::move(row));
    }
    if (rows_.empty()) throw InputError("{}: no maze here; {}", source_, legend);
  }

  [[nodiscard]] std::string digits_of(const Row& row) const {
    const std::string spaced = with_only_spaces_between(row.text);
    const std::vector<std::string_view> words = split_words(spaced);
    if (words.size() == 1) return std::string(words.front());
    std::string cells;
    for (const std::string_view word : words) {
      const auto number = parse_number<double>(word);
      const std::string symbol = number ? fmt::format("{}", *number) : std::string(word);
      if (symbol.size() != 1) {
        fail(row,
             fmt::format("cannot read cell {}, '{}'; {}", cells.size() + 1, excerpt(word), legend));
      }
      cells += symbol;
    }
    return cells;
  }

  /// A spreadsheet's row, in which an empty field is floor.
  [[nodiscard]] std::string fields_of(const Row& row, char separator) const {
    std::string cells;
    for (const std::string_view field : split(row.text, separator)) {
      const std::string_view symbol = trim(field);
      if (symbol.size() > 1) fail(row, fmt::format("'{}' is not one cell", excerpt(symbol)));
      cells += symbol.empty() ? " " : symbol;
    }
    return cells;
  }

  /// "# # #" has a space between cells, which is not floor.
  [[nodiscard]] bool is_spaced_out() const {
    const auto gaps_are_blank = [](const Row& row) {
      for (std::size_t gap = 1; gap < row.text.size(); gap += 2) {
        if (row.text[gap] != ' ') return false;
      }
      return true;
    };
    return rows_.front().text.find("# # #") != std::string::npos &&
           std::ranges::all_of(rows_, gaps_are_blank);
  }

  /// Takes away the margins, which as floor would open a way round the outer wall.
  void tidy_drawing(bool ends_with_line_break) {
    std::size_t indent = std::string::npos;
    for (Row& row : rows_) {
      const std::string_view inner = trim(row.text);
      if (const std::size_t at = inner.find_first_of(separators); at != std::string_view::npos) {
        row.text = fields_of(row, inner[at]);
      }
      row.text.erase(row.text.find_last_not_of(" \t") + 1);
      indent = std::min(indent, row.text.find_first_not_of(" \t"));
    }
    for (Row& row : rows_) row.text.erase(0, indent);
    if (is_spaced_out()) {
      for (Row& row : rows_) {
        for (std::size_t at = 0; at < row.text.size(); at += 2) row.text[at / 2] = row.text[at];
        row.text.resize((row.text.size() + 1) / 2);
      }
    }
    // Editors strip the spaces that end a row. But a row is simply too short if the drawing has no
    // other spaces, or if the file stops in the middle of it.
    const auto has_spaces = [](const Row& row) {
      return row.text.empty() || has_any(row.text, " ");
    };
    if (std::ranges::none_of(rows_, has_spaces)) return;
    std::size_t width = 0;
    for (const Row& row : rows_) width = std::max(width, row.text.size());
    for (Row& row : rows_) {
      if (width > max_side || (&row == &rows_.back() && !ends_with_line_break)) break;
      row.text.resize(width, ' ');
    }
  }

  std::string_view source_;
  std::vector<Row> rows_;
  std::vector<int> empty_rows_;  ///< The lines that hold only separators.
};

}  // namespace

Maze parse_maze(std::string_view text, std::string_view source) {
  std::string plain(text);
  boost::replace_all(plain, "\u00A0", " ");
  return Reader(plain, source).maze();
}

Maze read_maze(const std::filesystem::path& path) {
  return parse_maze(read_text(path, max_file_size), path.string());
}

Maze textbook_maze() {
  return parse_maze(embedded_file(embedded::maze_assets(), "bob.maze"), "the built-in maze");
}

}  // namespace evocard::maze
