#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cardplay/card_flags.hpp"
#include "cardplay/commands.hpp"
#include "cardplay/match_flags.hpp"
#include "evocard/cardplay/tournament_report.hpp"
#include "folder_flags.hpp"
#include "sprt_flags.hpp"

namespace evocard::cli {
namespace {

struct TournamentFlags {
  std::vector<std::string> agents;
  std::vector<std::string> own_decks;
  MatchFlags match{cardplay::Conditions()};
  CardFlags cards;
  cardplay::Schedule schedule;
  SprtFlags sprt;
  std::string record;
  FolderFlags folder;
  std::string csv;
  std::string html;
  bool json = false;
};

cardplay::Tournament tournament_of(TournamentFlags& flags) {
  cardplay::Tournament tournament{.agents = {flags.agents.begin(), flags.agents.end()},
                                  .schedule = flags.schedule};
  tournament.schedule.sprt = flags.sprt.sprt();
  tournament.schedule.own_decks = !flags.own_decks.empty();
  if (tournament.schedule.own_decks && flags.cards.names_decks())
    throw InputError("give either --decks, which all agents share, or --own-decks");
  tournament.decks =
      tournament.schedule.own_decks ? flags.cards.more_decks(flags.own_decks) : flags.cards.decks();
  tournament.files = {flags.record, flags.folder.claim({"results.csv", "report.html"})};
  return tournament;
}

Status run_tournament(TournamentFlags& flags) {
  cardplay::Tournament tournament = tournament_of(flags);
  const cardplay::Standings standings = [&] {
    ProgressBar bar("Playing");
    tournament.conditions = flags.match.conditions(bar);
    tournament.conditions.known_decks = flags.cards.known_decks();
    return play_tournament(flags.cards.cards(), tournament);
  }();
  if (!flags.csv.empty()) write_result(flags.csv, tournament_csv(standings));
  if (!flags.html.empty()) write_result(flags.html, tournament_page(tournament, standings));
  if (const auto& folder = tournament.files.folder) {
    write_result(folder->path() / "results.csv", tournament_csv(standings));
    write_result(folder->path() / "report.html", tournament_page(tournament, standings));
  }
  if (flags.json) {
    print_json(tournament_json(tournament, standings));
  } else {
    fmt::print("{}", to_text(standings));
  }
  return Status::done;
}

}  // namespace

void add_tournament(Command program) {
  Command command = program.add("tournament", "Play agents against each other, and rate them",
                                "evocard tournament tree mcts:iterations=100 greedy --games 200");
  auto& flags = command.make_options<TournamentFlags>();
  command.option("agents", flags.agents,
                 "Two or more of random, greedy, thesis, lookahead-2019, lookahead-2020, "
                 "tree[:policy=P], mcts[:policy=P,iterations=N,ms=N] and exec:COMMAND");
  flags.cards.add_decks_to(command);
  command.option("--own-decks", flags.own_decks, "A deck for each agent, in their order");
  flags.cards.add_cards_to(command);
  flags.cards.add_known_decks_to(command);
  flags.match.add_to(command, "Games for each pair of agents")
      .flag("--mirror", flags.schedule.mirror, "Give both sides the same deck")
      .flag("--gauntlet", flags.schedule.gauntlet, "Play only the first agent against the others");
  flags.sprt.add_to(command)
      .output("--record", flags.record, "Write every game for replay; as gzip if it ends in .gz")
      .output("--csv", flags.csv, "Write a row for each pair of agents")
      .output("--html", flags.html, "Write a page with the ratings and heat maps")
      .json(flags.json);
  flags.folder.add_to(command);
  command.runs([&flags] { return run_tournament(flags); });
}

}  // namespace evocard::cli
