#include <algorithm>
#include <limits>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "evocard/decks/parsed_deck.hpp"
#include "evocard/support/error.hpp"
#include "legality.hpp"
#include "paste.hpp"
#include "printings.hpp"

namespace evocard::decks {
namespace {

bool same_card(const Entry& a, const Entry& b) {
  if (a.card != nullptr || b.card != nullptr) return a.card == b.card;
  return name_key(a.label()) == name_key(b.label());
}

std::vector<Entry> merged(const std::vector<Entry>& entries, std::string_view source) {
  constexpr std::size_t max_entries = 200;
  std::vector<Entry> distinct;
  for (const Entry& entry : entries) {
    const auto earlier =
        std::ranges::find_if(distinct, [&](const Entry& other) { return same_card(entry, other); });
    if (earlier == distinct.end()) {
      distinct.push_back(entry);
    } else {
      earlier->copies += entry.copies;
    }
    if (distinct.size() > max_entries)
      throw InputError("{}: not a deck: it names more than {} cards", source, max_entries);
  }
  return distinct;
}

std::vector<Entry> entries_of(const DeckCode& code, const cardsim::CardPool& cards,
                              ParsedDeck& parsed) {
  std::vector<Entry> entries;
  for (const DeckCode::Slot& slot : code.cards) {
    Entry& entry = entries.emplace_back(card_numbered(slot.card, cards));
    entry.copies = slot.copies;
    const std::string_view changes = reprint_changes(slot.card);
    if (changes.empty() || entry.card == nullptr || entry.card->dbf_id == slot.card) continue;
    parsed.warnings.push_back(
        fmt::format("{} is a reprint that differs ({}); the card of December 2019 is played",
                    entry.name, changes));
  }
  return merged(entries, parsed.source);
}

/// A code rules over the list beside it, which may be in any language. But a list that agrees with
/// it in all else names the cards whose dbfIds we do not know.
void compare_with_list(std::vector<Entry> listed, ParsedDeck& parsed) {
  const int listed_copies = copies_in(listed);
  std::vector<Entry*> nameless;
  bool agrees = true;
  for (Entry& entry : parsed.entries) {
    const auto matches = [&](const Entry& other) {
      return same_card(entry, other) && entry.copies == other.copies;
    };
    if (std::erase_if(listed, matches) > 0) continue;
    if (entry.name.empty()) nameless.push_back(&entry);
    agrees = agrees && entry.name.empty();
  }
  // Which name has which dbfId is unknown, and makes no difference to the deck or to its code.
  std::ranges::sort(nameless, {},
                    [](const Entry* it) { return std::pair(it->copies, it->dbf_id); });
  std::ranges::sort(listed, {}, [](const Entry& it) { return std::pair(it.copies, it.line); });
  if (!agrees || !std::ranges::equal(nameless, listed, {}, &Entry::copies, &Entry::copies)) {
    const bool in_english = copies_in(listed) < listed_copies / 2;
    const bool all_known = std::ranges::count(listed, 0, &Entry::dbf_id) == 0;
    if (listed_copies > 0 && (in_english || all_known))
      parsed.warnings.emplace_back("the list and the deck code differ; the code is used");
    return;
  }
  for (std::size_t index = 0; index < listed.size(); ++index) {
    Entry& named = listed[index];
    if (named.card != nullptr) {
      parsed.warnings.push_back(fmt::format(
          "{} has an unknown dbfId and is read by its name; its stats may differ", named.name));
    }
    if (named.card == nullptr || named.dbf_id == 0) named.dbf_id = nameless[index]->dbf_id;
    *nameless[index] = named;
  }
}

auto display_order(const Entry& entry) {
  const int cost = entry.card != nullptr ? entry.card->cost : std::numeric_limits<int>::max();
  return std::tuple(cost, name_key(entry.name), entry.dbf_id, entry.card);
}

}  // namespace

ParsedDeck read_deck(std::string_view text, std::string_view source,
                     const cardsim::CardPool& cards) {
  const Paste paste = parse_paste(text, source, cards);
  if (!paste.code && paste.listed.empty()) {
    throw InputError("{}: not a deck: it has no deck code, and no line such as '2x Fireball'",
                     source);
  }
  ParsedDeck parsed;
  parsed.source = source;
  parsed.title = paste.title;
  if (paste.code) {
    parsed.entries = entries_of(*paste.code, cards, parsed);
    parsed.sideboard = paste.code->sideboard;
    compare_with_list(merged(paste.listed, source), parsed);
  } else {
    parsed.entries = merged(paste.listed, source);
    if (paste.title_like_card > 0) {
      parsed.warnings.push_back(
          fmt::format("line {} is read as a title, not as a card", paste.title_like_card));
    }
  }
  // One order, so that a deck plays the same games in whichever form it came.
  std::ranges::sort(parsed.entries, {}, display_order);

  std::vector<std::string> aside;
  aside.reserve(parsed.sideboard.size());
  for (const DeckCode::Slot& slot : parsed.sideboard)
    aside.push_back(card_numbered(slot.card, cards).label());
  if (!paste.sideboard.empty()) aside.clear();
  for (const Entry& entry : paste.sideboard) aside.push_back(entry.name);
  if (!aside.empty())
    parsed.warnings.push_back(
        fmt::format("the sideboard is not played: {}", fmt::join(aside, ", ")));

  check_legality(parsed, paste, cards);
  return parsed;
}

}  // namespace evocard::decks
