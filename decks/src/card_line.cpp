#include "card_line.hpp"

#include <algorithm>
#include <array>

#include "evocard/support/text.hpp"
#include "printings.hpp"
#include "typography.hpp"

namespace evocard::decks {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
/// What may stand between a count and a name, or round a spreadsheet's cell.
constexpr std::string_view separators = " \t,;:|\"*-";

struct Counted {
  std::string_view name;
  int copies = 1;
  CardLine::Count count = CardLine::Count::none;
};

std::string_view after(std::string_view text, std::string_view skipped) {
  return text.substr(std::min(text.find_first_not_of(skipped), text.size()));
}

std::string_view before(std::string_view text, std::string_view skipped) {
  return text.substr(0, text.find_last_not_of(skipped) + 1);
}

std::string_view bare(std::string_view text) { return before(after(text, separators), separators); }

bool is_one_of(std::string_view text, std::size_t place, std::string_view characters) {
  return place < text.size() && characters.find(text[place]) != std::string_view::npos;
}

std::optional<Counted> counted(std::string_view name, std::string_view digits, bool times) {
  constexpr std::size_t max_digits = 3;
  const std::optional<int> copies = parse_number<int>(digits);
  if (!copies || digits.size() > max_digits || bare(name).empty()) return std::nullopt;
  return Counted{bare(name), *copies, times ? CardLine::Count::times : CardLine::Count::plain};
}

/// "2x Name", "2 x Name", "x2 Name" or "2 Name".
std::optional<Counted> count_in_front(std::string_view text) {
  bool times = is_one_of(text, 0, "xX");
  if (times) text.remove_prefix(1);
  const std::string_view digits = text.substr(0, text.find_first_not_of(decimal_digits));
  std::string_view name = text.substr(digits.size());
  const std::string_view next = after(name, " \t");
  // The x of "2 Xavius" is no sign of times.
  if (is_one_of(name, 0, "xX") || (is_one_of(next, 0, "xX") && is_one_of(next, 1, separators))) {
    name = next.substr(1);
    times = true;
  }
  return counted(name, digits, times);
}

/// "Name x2", "Name (x2)", "Name 2x" or "Name, 2".
std::optional<Counted> count_behind(std::string_view text) {
  text = before(text, " )]");
  bool times = is_one_of(text, text.size() - 1, "xX");
  if (times) text = before(text.substr(0, text.size() - 1), " ");
  std::string_view name = before(text, decimal_digits);
  const std::string_view digits = text.substr(name.size());
  name = before(name, " \t");
  // Nor is the x of "Hex 2".
  if (is_one_of(name, name.size() - 1, "xX") && is_one_of(name, name.size() - 2, " \t([,;")) {
    name.remove_suffix(1);
    times = true;
  }
  return counted(before(name, " (["), digits, times);
}

/// The name of "(4) Fireball", "[card]Fireball[/card]" or "Fireball (4 Mana, Free)".
std::string_view without_notes(std::string_view name) {
  if (is_one_of(name, 0, "([")) name.remove_prefix(name.find_first_of(")]") + 1);
  return bare(name.substr(0, name.find_first_of("([#")));
}

/// The name of "4 Fireball", where the count stands elsewhere.
std::string_view without_cost(std::string_view name) {
  return bare(before(after(without_notes(name), decimal_digits), decimal_digits));
}

CardLine read_as_written(std::string_view text, const cardsim::CardPool& cards) {
  text = bare(text);
  const std::array readings{count_in_front(text), count_behind(text),
                            count_behind(without_notes(text))};
  std::vector<Counted> forms;
  // In "4 Fireball x2" the number with the x is the count.
  for (const auto count : {CardLine::Count::times, CardLine::Count::plain}) {
    for (const std::optional<Counted>& form : readings) {
      if (form && form->count == count) forms.push_back(*form);
    }
  }
  forms.push_back({text});
  const auto line_of = [](Entry entry, const Counted& form, bool known) {
    entry.copies = form.copies;
    return CardLine{std::move(entry), form.count, known};
  };
  // Custom cards may have digits or brackets in their names, so the fullest name comes first.
  for (const auto shorten : {bare, without_notes, without_cost}) {
    for (const Counted& form : forms) {
      if (shorten == without_cost && form.count != CardLine::Count::times) continue;
      if (auto entry = card_named(shorten(form.name), cards))
        return line_of(std::move(*entry), form, true);
    }
  }
  const Counted& form = forms.front();
  const std::string_view name = without_notes(form.name);
  return line_of({nullptr, excerpt(name.empty() ? form.name : name)}, form, false);
}

}  // namespace

CardLine read_card_line(std::string_view text, const cardsim::CardPool& cards) {
  // A custom card may have any mark in its name, so marks are dropped only if that helps.
  const auto clarity = [](const CardLine& line) {
    return std::pair(line.known, line.count != CardLine::Count::none);
  };
  constexpr std::pair clear(true, true);
  CardLine best = read_as_written(text, cards);
  if (clarity(best) == clear) return best;
  const std::string unmarked = without_marks(text);
  if (unmarked != text) {
    CardLine other = read_as_written(unmarked, cards);
    if (clarity(other) > clarity(best)) best = std::move(other);
  }
  if (const std::string_view item = without_label(unmarked); !best.known && item != unmarked) {
    CardLine other = read_as_written(item, cards);
    // "A Fireball" and "No Fireball" are prose, so a count must confirm that reading.
    const bool is_item =
        other.known ? other.count != CardLine::Count::none : other.count == CardLine::Count::times;
    if (is_item) best = std::move(other);
  }
  return best;
}

}  // namespace evocard::decks
