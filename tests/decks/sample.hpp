#pragma once

#include <map>
#include <string>

#include <fmt/format.h>

#include "evocard/decks/parsed_deck.hpp"

namespace evocard::testing {

using Copies = std::map<std::string, int>;

/// A legal Priest deck, with names that could be mistaken for counts or settings.
inline const Copies sample_deck{{"Acidic Swamp Ooze", 2}, {"Argent Squire", 2},
                                {"Chillwind Yeti", 2},    {"Holy Nova", 2},
                                {"Holy Smite", 2},        {"Illidan Stormrage", 1},
                                {"Loot Hoarder", 2},      {"Mind Control", 1},
                                {"Northshire Cleric", 2}, {"Power Word: Shield", 2},
                                {"River Crocolisk", 2},   {"Sen'jin Shieldmasta", 2},
                                {"Shadow Word: Pain", 2}, {"SI:7 Infiltrator", 2},
                                {"Temple Enforcer", 2},   {"Wisp", 2}};

/// A line for each card, with its copies as {0} and its name as {1}.
inline std::string list_of(const Copies& cards, std::string_view line = "{0}x {1}\n") {
  std::string text;
  for (const auto& [name, copies] : cards) text += fmt::format(fmt::runtime(line), copies, name);
  return text;
}

inline Copies copies_of(const decks::ParsedDeck& parsed) {
  Copies copies;
  for (const decks::Entry& entry : parsed.entries) copies[entry.label()] += entry.copies;
  return copies;
}

inline decks::ParsedDeck read_pasted(std::string_view text) {
  return decks::read_deck(text, "deck.txt", cardsim::CardPool::built_in());
}

}  // namespace evocard::testing
