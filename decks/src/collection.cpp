#include "evocard/decks/collection.hpp"

#include "evocard/decks/search.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"
#include "layout.hpp"
#include "printings.hpp"
#include "typography.hpp"

namespace evocard::decks {
namespace {

bool is_collectible(const Entry& entry) { return entry.card != nullptr && entry.card->collectible; }

/// The game's export puts a # before each card. Among plain lines, a # takes a card out.
std::vector<std::string_view> lines_of_cards(std::string_view text,
                                             const cardsim::CardPool& cards) {
  std::vector<std::string_view> plain;
  std::vector<std::string_view> commented;
  for (const std::string_view line : split_lines(text)) {
    const std::size_t start = line.find_first_not_of(" \t#/");
    if (name_key(line).empty()) continue;
    if (!is_comment(line)) {
      plain.push_back(line);
    } else if (read_card_line(line.substr(start), cards).count != CardLine::Count::none) {
      commented.push_back(line.substr(start));
    }
  }
  return commented.size() > plain.size() ? commented : plain;
}

}  // namespace

Collection read_collection(std::string_view text, std::string_view source,
                           const cardsim::CardPool& cards) {
  constexpr int max_lines = 20'000;
  const std::string plain = plain_text(text);
  if (split_lines(plain).size() > max_lines)
    throw InputError("{}: more than {} lines", source, max_lines);
  const std::vector<std::string_view> lines = lines_of_cards(plain, cards);
  Collection collection{.fingerprint = text_hash(plain)};
  try {
    const Layout layout(lines, cards, Layout::Of::collection);
    for (const std::string_view line : lines) {
      for (const CardLine& card : layout.read(line)) {
        if (is_collectible(card.entry)) {
          collection.copies[card.entry.card->index] += card.entry.copies;
        } else if (!collection.copies.empty() || card.count != CardLine::Count::none) {
          // Any other line is a title or a heading.
          collection.unknown.push_back(card.entry.name);
        }
      }
    }
  } catch (const InputError& error) {
    throw InputError("{}: {}", source, error.what());
  }
  if (collection.copies.empty())
    throw InputError("{}: not a collection: it has no line such as '2x Fireball'", source);
  return collection;
}

CountedCard read_counted_card(std::string_view text, const cardsim::CardPool& cards) {
  const CardLine line = read_card_line(plain_text(text), cards);
  if (!is_collectible(line.entry)) {
    throw InputError("no collectible card is called '{}'{}", excerpt(text),
                     suggest_cards(line.entry.name, cards));
  }
  if (line.count == CardLine::Count::none) return {line.entry.card->index, std::nullopt};
  return {line.entry.card->index, line.entry.copies};
}

}  // namespace evocard::decks
