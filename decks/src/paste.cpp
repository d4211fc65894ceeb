#include "paste.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "card_line.hpp"
#include "evocard/decks/search.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"
#include "layout.hpp"
#include "printings.hpp"
#include "typography.hpp"

namespace evocard::decks {
namespace {

/// The code at the start of `text`, in either alphabet of base64. Links use the one with - and _.
DeckCode code_at(std::string_view text) {
  try {
    return decode(text.substr(0, text.find_first_not_of(base64_digits)));
  } catch (const InputError&) {
    std::string code(text);
    std::ranges::replace(code, '-', '+');
    std::ranges::replace(code, '_', '/');
    return decode(code);
  }
}

/// The deck codes in a line. Every one starts with the bytes 0 and 1, which are "AAE".
std::vector<DeckCode> codes_in(std::string_view written) {
  constexpr std::size_t shortest = 12;
  if (written.find("AAE") == std::string_view::npos) return {};
  std::string unescaped(written);
  for (const auto& [escape, digit] : {std::pair("%25", "%"), {"%2B", "+"}, {"%2F", "/"}})
    boost::ireplace_all(unescaped, escape, digit);
  const std::string digits = fmt::format("{}-_", base64_digits);
  std::string_view line = unescaped;
  std::vector<DeckCode> codes;
  for (std::size_t start = 0; (start = line.find("AAE")) != std::string_view::npos;) {
    line.remove_prefix(start);
    const std::string_view code = line.substr(0, line.find_first_not_of(digits));
    // A code's first bytes are small, so its first digits are the same in both alphabets.
    const bool is_code =
        code.size() >= shortest && code.substr(0, 6).find_first_of("-_") == code.npos;
    if (is_code) codes.push_back(code_at(code));
    line.remove_prefix(code.size());
  }
  return codes;
}

/// The code that is all of `text` but for white space, as after an editor has wrapped it.
std::string unwrapped(std::string_view text) {
  if (!trim(text).starts_with("AAE")) return "";
  std::string code;
  for (const std::string_view word : split_words(text)) code += word;
  try {
    decode(code);
    return code;
  } catch (const InputError&) {
    return "";
  }
}

/// Sorts the lines of a text one by one, and then decides which of them make the deck.
class PasteReader {
 public:
  PasteReader(const Layout& layout, const cardsim::CardPool& cards)
      : layout_(layout), cards_(cards) {}

  void read(std::string_view line, int number) {
    const bool commented = trim(line).starts_with('#') || trim(line).starts_with("//");
    const std::size_t indent = line.find_first_not_of(" \t#/");
    if (indent == std::string_view::npos || name_key(line).empty()) return;
    const std::string_view text = trim(line.substr(indent));
    if (read_codes(text, commented)) return;
    if (trim(line).starts_with("###")) {
      if (paste_.title.empty()) paste_.title = excerpt(text);
      return;
    }
    if (read_setting(text)) return;
    if (first_line_ == 0) first_line_ = number;
    for (CardLine& card :
         commented ? std::vector{read_card_line(text, cards_)} : layout_.read(line)) {
      card.entry.line = number;
      if (card.surely_a_card()) {
        add_card(std::move(card), commented, indent);
      } else if (!read_heading(text) && !commented) {
        doubtful_.push_back(std::move(card.entry));
      }
    }
  }

  Paste finish() && {
    // Among plain lines, a # takes a card out of the deck. In an export, every card has one.
    const bool is_export = copies_in(commented_) > copies_in(plain_);
    paste_.listed = std::move(plain_);
    std::vector<Entry>& others = is_export ? paste_.listed : paste_.passed_over;
    others.insert(others.begin(), commented_.begin(), commented_.end());
    if (!paste_.code && (is_export || paste_.listed.empty())) paste_.code = commented_code_;
    drop_title();
    settle_doubts();
    return std::move(paste_);
  }

 private:
  bool read_codes(std::string_view text, bool commented) {
    const std::vector<DeckCode> codes = codes_in(text);
    std::optional<DeckCode>& kept = commented ? commented_code_ : paste_.code;
    for (const DeckCode& code : codes) {
      if (kept && kept->cards != code.cards)
        throw InputError("a second deck starts here; give each deck a file of its own");
      kept = code;
    }
    return !codes.empty();
  }

  bool read_setting(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return false;
    const std::string key = name_key(text.substr(0, colon));
    if (key == "class") paste_.stated_class = excerpt(trim(text.substr(colon + 1)));
    return key == "class" || key == "format";
  }

  bool read_heading(std::string_view text) {
    const std::string key = name_key(text);
    if (key.starts_with("sideboard") && !(plain_.empty() && commented_.empty())) {
      under_sideboard_heading_ = true;
      return true;
    }
    const bool is_class = cardsim::parse_class(key).value_or(cardsim::HeroClass::neutral) !=
                          cardsim::HeroClass::neutral;
    if (is_class && paste_.stated_class.empty()) paste_.stated_class = key;
    return is_class;
  }

  void add_card(CardLine card, bool commented, std::size_t indent) {
    if (card.entry.copies == 0) return;
    // An export indents a sideboard under its owner, which is newer than any card that we know.
    if (under_sideboard_heading_ || indent > owner_indent_) {
      paste_.sideboard.push_back(std::move(card.entry));
      return;
    }
    owner_indent_ = !card.known && commented ? indent : std::string_view::npos;
    const bool is_remark = commented && card.count == CardLine::Count::none;
    (is_remark ? paste_.passed_over : commented ? commented_ : plain_).push_back(card.entry);
    if (!is_remark) card_lines_.push_back(std::move(card));
  }

  /// A deck may be called "Bloodlust". Such a first line is a title if the deck is whole without it
  /// and no other line has its form.
  void drop_title() {
    if (card_lines_.empty() || card_lines_.front().entry.line != first_line_) return;
    const CardLine& first = card_lines_.front();
    if (first.count == CardLine::Count::times ||
        copies_in(paste_.listed) - first.entry.copies != deck_size ||
        std::ranges::count(card_lines_, first.count, &CardLine::count) > 1)
      return;
    std::erase_if(paste_.listed, [&](const Entry& entry) { return entry.line == first_line_; });
    paste_.title_like_card = first_line_;
  }

  /// "Fierball" may be a card or a title. It is a card if the deck is short by just such lines.
  void settle_doubts() {
    const int missing = deck_size - copies_in(paste_.listed);
    if (missing == 0) paste_.passed_over.clear();
    if (missing <= 0 || paste_.listed.empty()) return;
    if (!doubtful_.empty() && doubtful_.front().line == first_line_ &&
        suggest_cards(doubtful_.front().name, cards_).empty()) {
      paste_.passed_over.push_back(doubtful_.front());
      doubtful_.erase(doubtful_.begin());
    }
    std::vector<Entry>& kept = copies_in(doubtful_) == missing ? paste_.listed : paste_.passed_over;
    kept.insert(kept.end(), doubtful_.begin(), doubtful_.end());
  }

  const Layout& layout_;
  const cardsim::CardPool& cards_;
  Paste paste_;
  std::optional<DeckCode> commented_code_;
  std::vector<Entry> plain_;
  std::vector<Entry> commented_;
  std::vector<Entry> doubtful_;
  std::vector<CardLine> card_lines_;
  int first_line_ = 0;
  std::size_t owner_indent_ = std::string_view::npos;
  bool under_sideboard_heading_ = false;
};

}  // namespace

Paste parse_paste(std::string_view text, std::string_view source, const cardsim::CardPool& cards) {
  constexpr int max_lines = 2000;
  if (text.size() > max_deck_bytes)
    throw InputError("{}: larger than the limit of {} KiB", source, max_deck_bytes >> 10);
  std::string plain = plain_text(text);
  if (const std::string joined = unwrapped(plain); !joined.empty()) plain = joined;
  const std::vector<std::string_view> lines = split_lines(plain);
  if (lines.size() > max_lines) throw InputError("{}: more than {} lines", source, max_lines);
  const Layout layout(lines, cards);
  PasteReader reader(layout, cards);
  for (int index = 0; index < std::ssize(lines); ++index) {
    try {
      reader.read(lines[index], index + 1);
    } catch (const InputError& error) {
      throw InputError("{}:{}: {}", source, index + 1, error.what());
    }
  }
  return std::move(reader).finish();
}

int copies_in(const std::vector<Entry>& entries) {
  int copies = 0;
  for (const Entry& entry : entries) copies += entry.copies;
  return copies;
}

}  // namespace evocard::decks
