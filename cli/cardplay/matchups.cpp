#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cardplay/card_flags.hpp"
#include "cardplay/commands.hpp"
#include "cardplay/match_flags.hpp"
#include "evocard/cardplay/matchups_report.hpp"
#include "evocard/decks/load.hpp"
#include "evocard/support/outputs.hpp"

namespace evocard::cli {
namespace {

struct MatchupsFlags {
  cardplay::Matchups matchups;
  MatchFlags match{matchups.conditions};
  CardFlags cards;
  std::vector<std::string> decks;
  std::string html;
  bool json = false;
};

std::vector<cardplay::DeckResults> play_with_progress(MatchupsFlags& flags) {
  ProgressBar bar("Playing");
  flags.matchups.conditions = flags.match.conditions(bar);
  flags.matchups.decks = decks::load_all(flags.decks, flags.cards.cards(), print_warning);
  flags.matchups.opponents = flags.cards.decks();
  return play_matchups(flags.cards.cards(), flags.matchups);
}

Status run_matchups(MatchupsFlags& flags) {
  const std::vector<cardplay::DeckResults> results = play_with_progress(flags);
  const cardplay::MatchupsReport report{flags.cards.cards(), flags.matchups, results};
  if (!flags.html.empty()) write_result(flags.html, report.page());
  if (flags.json) {
    print_json(report.json());
  } else {
    fmt::print("{}", report.text());
  }
  return Status::done;
}

}  // namespace

void add_matchups(Command program) {
  Command command =
      program.add("matchups", "Play decks against the built-in ones, and weigh each of their cards",
                  "evocard matchups my_deck.txt --games 400 --html my_deck.html");
  auto& flags = command.make_options<MatchupsFlags>();
  command
      .option("deck", flags.decks, "Files, deck codes or built-in names, to play against --decks")
      .required()
      .option("--agent", flags.matchups.agent, "The agent that plays the decks on trial")
      .option("--opponent", flags.matchups.opponent_agent, "The agent that plays against them")
      .option("--impact-games", flags.matchups.impact_games, {0, 1'000'000'000},
              "The most of --games to play again without each card");
  flags.cards.add_decks_to(command);
  flags.cards.add_cards_to(command);
  flags.match.add_to(command, "Games for each deck against each opponent")
      .output("--html", flags.html, "Write a page with the matrix and the cards")
      .json(flags.json);
  command.runs([&flags] { return run_matchups(flags); });
}

}  // namespace evocard::cli
