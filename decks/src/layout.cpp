#include "layout.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"
#include "printings.hpp"
#include "typography.hpp"

namespace evocard::decks {
namespace {

using Cells = std::vector<std::string_view>;

constexpr auto cell_separators =
    std::to_array<std::string_view>({"\t", ";", ",", "|", " - ", " \u2014 ", "  "});
constexpr std::size_t max_columns = 32;
constexpr int fewest_rows = 3;

/// A separator between double quotes is text. Aligned columns have no empty cells.
Cells cells_of(std::string_view line, std::string_view separator) {
  Cells cells;
  bool quoted = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= line.size() && cells.size() < max_columns; ++at) {
    if (at < line.size() && line[at] == '"') quoted = !quoted;
    if (at < line.size() && (quoted || at < start || !line.substr(at).starts_with(separator)))
      continue;
    const std::string_view cell = trim(line.substr(start, at - start));
    if (!cell.empty() || separator != "  ") cells.push_back(cell);
    start = at + separator.size();
  }
  return cells;
}

/// "2", "x2", "2.0" or "2,00".
std::optional<int> count_in(std::string_view cell) {
  std::string text(cell);
  std::ranges::replace(text, ',', '.');
  if (text.find('-') != std::string::npos) return std::nullopt;
  // A spreadsheet's 2E+00.
  if (const auto number = parse_number<double>(text)) text = fmt::format("{}", *number);
  text = without_marks(text);
  std::erase_if(text, [](char symbol) {
    return std::string_view("xX ()").find(symbol) != std::string_view::npos;
  });
  return text.size() <= 3 ? parse_number<int>(text) : std::nullopt;
}

bool heads_counts(std::string_view cell) {
  constexpr auto headings = std::to_array<std::string_view>(
      {"count", "cardcount", "copies", "numberofcopies", "quantity", "qty", "amount"});
  return std::ranges::count(headings, name_key(cell)) > 0;
}

struct Numbered {
  int number;
  std::string_view rest;
};

/// "12. Fireball" or "12 Fireball", but not "2x Fireball" or "2 x Fireball".
std::optional<Numbered> as_numbered(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t\"(["), line.size()));
  const std::size_t digits = line.find_first_not_of("0123456789");
  const std::optional<int> number = parse_number<int>(line.substr(0, digits));
  const std::size_t rest = line.find_first_not_of(" \t\".)]:,;-", digits);
  if (!number || rest == digits || rest == line.npos || line.substr(rest).starts_with("x "))
    return std::nullopt;
  return Numbered{*number, line.substr(rest)};
}

/// No deck has three, four and five copies of a card, so such numbers are not counts.
bool is_numbered(std::span<const std::string_view> lines, const cardsim::CardPool& cards) {
  std::bitset<3> seen;
  for (const std::string_view line : lines) {
    const std::optional<Numbered> item = as_numbered(line);
    if (!item || item->number < 3 || item->number > 5) continue;
    // In "3 Shadow Bolt x2" and "(3) Shadow Bolt" the number may be a cost, which is dropped too.
    if (read_card_line(item->rest, cards).surely_a_card()) seen.set(item->number - 3);
  }
  return seen.all();
}

/// A collection may have any number of copies, so only rising numbers are those of a list.
bool numbers_rise(std::span<const std::string_view> lines) {
  int last = 0;
  for (const std::string_view line : lines) {
    const std::optional<Numbered> item = as_numbered(line);
    if (item && std::exchange(last, item->number) >= item->number) return false;
  }
  return true;
}

/// "2x Fireball, 2x Frostbolt".
std::vector<CardLine> side_by_side(std::string_view line, const cardsim::CardPool& cards) {
  for (const std::string_view separator : cell_separators) {
    Cells cells = cells_of(line, separator);
    std::erase(cells, "");
    if (cells.size() < 2) continue;
    std::vector<CardLine> found;
    for (const std::string_view cell : cells) {
      CardLine card = read_card_line(cell, cards);
      if (!card.surely_a_card() || card.count == CardLine::Count::none) break;
      found.push_back(std::move(card));
    }
    if (found.size() == cells.size() && std::ranges::count(found, true, &CardLine::known) > 1)
      return found;
  }
  return {};
}

/// A column of a table, read as the copies of each row's card. An empty cell is one copy.
struct CountColumn {
  std::vector<int> copies;
  int total = 0;
  int legal = 0;  ///< Cells that say 0, 1 or 2.

  CountColumn(const std::vector<Cells>& rows, std::size_t column) {
    for (const Cells& row : rows) {
      const std::optional<int> count = count_in(column < row.size() ? row[column] : "");
      copies.push_back(count.value_or(1));
      total += copies.back();
      legal += count.value_or(3) <= 2 ? 1 : 0;
    }
  }

  [[nodiscard]] bool makes_a_deck() const {
    return total == deck_size && legal > 0 && std::ranges::max(copies) <= 2;
  }
};

}  // namespace

bool is_comment(std::string_view line) {
  return trim(line).starts_with('#') || trim(line).starts_with("//");
}

Layout::Layout(std::span<const std::string_view> lines, const cardsim::CardPool& cards, Of contents)
    : cards_(cards),
      numbered_(is_numbered(lines, cards) && (contents == Of::deck || numbers_rise(lines))) {
  find_names(lines);
  if (separator_.empty()) return;
  if (contents == Of::deck) {
    find_counts(lines);
  } else {
    find_owned_counts(lines);
  }
}

void Layout::find_names(std::span<const std::string_view> lines) {
  int most = fewest_rows - 1;
  for (const std::string_view separator : cell_separators) {
    const auto is_row = [&](std::string_view line) {
      return line.find(separator) != std::string_view::npos && !is_comment(line);
    };
    if (std::ranges::count_if(lines, is_row) <= most) continue;
    std::array<int, max_columns> names{};
    for (const std::string_view line : lines) {
      const Cells cells = is_row(line) ? cells_of(line, separator) : Cells();
      for (std::size_t column = 0; column < cells.size() && cells.size() > 1; ++column)
        names[column] += cells[column].size() > 2 && read_card_line(cells[column], cards_).known;
    }
    if (const auto best = std::ranges::max_element(names); *best > most) {
      most = *best;
      separator_ = separator;
      name_column_ = best - names.begin();
    }
  }
}

/// A heading decides, then the column that makes a deck, then the one that looks most like counts.
void Layout::find_counts(std::span<const std::string_view> lines) {
  std::vector<Cells> rows;
  std::size_t columns = 0;
  for (const std::string_view line : lines) {
    Cells cells = cells_of(line, separator_);
    if (cells.size() <= name_column_) continue;
    if (!is_comment(line) && read_card_line(cells[name_column_], cards_).known) {
      columns = std::max(columns, cells.size());
      rows.push_back(std::move(cells));
    } else if (rows.empty() && cells.size() > 1 &&
               std::ranges::count_if(cells, heads_counts) == 1) {
      const std::size_t column = std::ranges::find_if(cells, heads_counts) - cells.begin();
      if (column != name_column_ && std::ranges::none_of(cells, [](std::string_view cell) {
            return count_in(cell).has_value();
          }))
        count_column_ = column;
    }
  }
  if (count_column_) return;
  std::optional<CountColumn> best;
  for (std::size_t column = 0; column < columns; ++column) {
    CountColumn counts(rows, column);
    if (!counts.makes_a_deck() && 4 * counts.legal < 3 * std::ssize(rows)) continue;
    if (best && best->makes_a_deck()) {
      counts_are_ambiguous_ |= counts.makes_a_deck() && counts.copies != best->copies;
    } else if (!best || counts.makes_a_deck() || counts.legal > best->legal) {
      best = std::move(counts);
      count_column_ = column;
    }
  }
  row_is_copy_ = std::ssize(rows) == deck_size && !(best && best->makes_a_deck());
  if (row_is_copy_) count_column_.reset();
}

/// A collection has no total to check a column against. So a heading decides, or else there must be
/// only one column of numbers.
void Layout::find_owned_counts(std::span<const std::string_view> lines) {
  std::bitset<max_columns> numbers;
  std::bitset<max_columns> costs;
  for (const std::string_view line : lines) {
    const Cells cells = cells_of(line, separator_);
    if (cells.size() <= name_column_) continue;
    const bool is_card = read_card_line(cells[name_column_], cards_).known;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (is_card && count_in(cells[column])) numbers.set(column);
      if (is_card || numbers.any() || column == name_column_) continue;
      const std::string heading = name_key(cells[column]);
      if (heads_counts(heading) || heading == "owned" || heading == "normal")
        count_column_ = column;
      if (heading == "golden") golden_column_ = column;
      if (heading.ends_with("cost") || heading == "mana") costs.set(column);
    }
  }
  if (count_column_) return;
  numbers &= ~costs;
  counts_are_ambiguous_ = numbers.count() > 1;
  row_is_copy_ = numbers.none() && costs.any();
  if (numbers.any()) count_column_ = std::countr_zero(numbers.to_ulong());
}

/// `whole` is the same line read without regard to columns.
std::optional<CardLine> Layout::read_row(std::string_view line, const CardLine& whole) const {
  const Cells cells = cells_of(line, separator_);
  if (cells.size() < 2 || cells.size() <= name_column_) return std::nullopt;
  CardLine card = read_card_line(cells[name_column_], cards_);
  // The separator may be part of a name.
  if (whole.known && (!card.known || card.entry.name != whole.entry.name)) return std::nullopt;
  if (card.count == CardLine::Count::times) return card;
  if (counts_are_ambiguous_ && card.known)
    throw InputError("two columns could hold the counts; put a heading 'Count' over the right one");
  if (!count_column_) {
    if (!row_is_copy_ && whole.surely_a_card()) return std::nullopt;
    if (row_is_copy_) card.entry.copies = 1;
    return card;
  }
  const std::string_view cell = *count_column_ < cells.size() ? cells[*count_column_] : "";
  if (const std::optional<int> copies = count_in(cell)) {
    card.entry.copies = *copies;
    if (golden_column_ && *golden_column_ < cells.size())
      card.entry.copies += count_in(cells[*golden_column_]).value_or(0);
    card.count =
        cell.find_first_of("xX") == cell.npos ? CardLine::Count::plain : CardLine::Count::times;
    return card;
  }
  if (whole.surely_a_card()) return std::nullopt;
  if (card.known && !name_key(cell).empty())
    throw InputError("the count of {} is '{}', not a whole number", card.entry.name, excerpt(cell));
  return card;
}

std::vector<CardLine> Layout::read(std::string_view line) const {
  if (std::vector<CardLine> several = side_by_side(line, cards_); !several.empty()) return several;
  const std::optional<Numbered> item = numbered_ ? as_numbered(line) : std::nullopt;
  const CardLine whole = read_card_line(item ? item->rest : trim(line), cards_);
  return {separator_.empty() ? whole : read_row(line, whole).value_or(whole)};
}

}  // namespace evocard::decks
