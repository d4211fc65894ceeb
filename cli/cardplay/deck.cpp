#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cardplay/card_flags.hpp"
#include "cardplay/commands.hpp"
#include "evocard/decks/parsed_deck.hpp"
#include "output.hpp"

namespace evocard::cli {
namespace {

struct DeckFlags {
  CardFlags cards;
  std::string source;
  bool json = false;
};

/// It holds nothing of the deck's form, so every way of writing a deck gives the same value.
nlohmann::ordered_json reading_json(const decks::ParsedDeck& reading,
                                    const cardsim::CardPool& cards) {
  using Json = nlohmann::ordered_json;
  Json copies = Json::object();
  Json unsupported = Json::array();
  for (const decks::Entry& entry : reading.entries) {
    if (!entry.name.empty()) copies[entry.name] = entry.copies;
    if (entry.card == nullptr)
      unsupported.push_back(entry.name.empty() ? Json(entry.dbf_id) : Json(entry.name));
  }
  const std::optional<std::string> code = reading.code(cards);
  return {{"class", reading.hero_class ? Json(cardsim::name_of(*reading.hero_class)) : Json()},
          {"cards", copies},
          {"unsupported", unsupported},
          {"code", code ? Json(*code) : Json()},
          {"mana_curve", reading.mana_curve()},
          {"playable", reading.problems.empty()}};
}

Status check_deck(DeckFlags& flags) {
  const cardsim::CardPool& cards = flags.cards.cards();
  const decks::ParsedDeck reading = decks::read_source(flags.source, cards);
  if (flags.json) {
    print_json(reading_json(reading, cards));
  } else {
    fmt::print("{}", decks::export_text(reading, cards));
  }
  std::fflush(stdout);
  for (const std::string& warning : reading.warnings)
    print_warning(fmt::format("{}: {}", reading.source, warning));
  if (reading.problems.empty()) return Status::done;
  fmt::print(stderr, "evocard: {}\n", reading.problem_report());
  return reading.has_unsupported() ? Status::check_failed : Status::bad_input;
}

}  // namespace

void add_deck(Command program) {
  Command command = program.add("deck", "Check a deck, and print its cards, mana curve and code",
                                "evocard deck my_deck.txt");
  auto& flags = command.make_options<DeckFlags>();
  command
      .option("deck", flags.source,
              "A file, a deck code, a built-in name, random:N, or - for standard input")
      .required()
      .json(flags.json);
  flags.cards.add_cards_to(command);
  command.runs([&flags] { return check_deck(flags); });
}

}  // namespace evocard::cli
