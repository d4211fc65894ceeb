#include "evocard/decks/parsed_deck.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"

namespace evocard::decks {

std::string Entry::label() const { return name.empty() ? fmt::format("dbfId {}", dbf_id) : name; }

bool ParsedDeck::has_unsupported() const {
  return std::ranges::count(entries, nullptr, &Entry::card) > 0;
}

std::array<int, 8> ParsedDeck::mana_curve() const {
  std::array<int, 8> curve{};
  for (const Entry& entry : entries) {
    if (entry.card != nullptr) curve[std::min(entry.card->cost, 7)] += entry.copies;
  }
  return curve;
}

std::optional<std::string> ParsedDeck::code(const cardsim::CardPool& cards) const {
  if (!hero_class) return std::nullopt;
  const cardsim::CardId hero = cards.starting_hero(*hero_class);
  DeckCode code{DeckCode::wild, {cards[hero].dbf_id}, {}, sideboard};
  for (const Entry& entry : entries) {
    if (entry.dbf_id == 0) return std::nullopt;
    code.cards.push_back({entry.dbf_id, entry.copies});
  }
  return encode(std::move(code));
}

std::string ParsedDeck::problem_report() const {
  return fmt::format("{}: this deck cannot be played:\n  {}", source, fmt::join(problems, "\n  "));
}

cardsim::Deck ParsedDeck::playable() const {
  if (!problems.empty() || !hero_class) throw InputError("{}", problem_report());
  cardsim::Deck deck{name, *hero_class, {}};
  for (const Entry& entry : entries)
    deck.cards.insert(deck.cards.end(), entry.copies, entry.card->index);
  return deck;
}

std::string export_text(const ParsedDeck& parsed, const cardsim::CardPool& cards) {
  std::string text =
      fmt::format("### {}\n", parsed.title.empty() ? excerpt(parsed.name) : parsed.title);
  if (parsed.hero_class) text += fmt::format("# Class: {}\n", class_name(*parsed.hero_class));
  text += "#\n";
  for (const Entry& entry : parsed.entries) {
    const std::string cost = entry.card != nullptr ? std::to_string(entry.card->cost) : "?";
    text += fmt::format("# {}x ({}) {}\n", entry.copies, cost, entry.label());
  }
  text += "#\n# Mana  Cards\n";
  for (int cost = 0; const int copies : parsed.mana_curve()) {
    const std::string bar(std::min(copies, deck_size), '=');
    text += fmt::format("# {:>3}{}  {:>2} {}", cost, cost == 7 ? '+' : ' ', copies, bar);
    text = std::string(trim(text)) + '\n';
    ++cost;
  }
  if (const auto code = parsed.code(cards)) text += fmt::format("#\n{}\n", *code);
  return text;
}

std::string class_name(cardsim::HeroClass hero_class) {
  const std::string_view capitals = cardsim::name_of(hero_class);
  return capitals.front() + lower_case(capitals.substr(1));
}

}  // namespace evocard::decks
