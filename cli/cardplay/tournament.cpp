#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cardplay/card_flags.hpp"
#include "cardplay/commands.hpp"
#include "cardplay/match_flags.hpp"
#include "evocard/cardplay/tournament_report.hpp"
#include "evocard/support/error.hpp"
#include "folder_flags.hpp"

namespace evocard::cli {
namespace {

struct TournamentFlags {
  cardplay::Tournament tournament;
  MatchFlags match{tournament.conditions};
  CardFlags cards;
  bool uses_sprt = false;
  cardplay::Sprt sprt;
  std::string record;
  FolderFlags folder;
  std::string csv;
  std::string html;
  bool json = false;
};

cardplay::Tournament tournament_of(TournamentFlags& flags) {
  if (!flags.uses_sprt && flags.sprt != cardplay::Sprt())
    throw InputError("--elo0, --elo1, --alpha and --beta need --sprt");
  if (flags.sprt.elo0 >= flags.sprt.elo1) throw InputError("--elo0 must be below --elo1");
  cardplay::Tournament tournament = flags.tournament;
  tournament.decks = flags.cards.decks();
  if (flags.uses_sprt) tournament.sprt = flags.sprt;
  tournament.record = flags.record;
  tournament.folder = flags.folder.claim({"results.csv", "report.html"});
  return tournament;
}

Status run_tournament(TournamentFlags& flags) {
  cardplay::Tournament tournament = tournament_of(flags);
  const cardplay::Standings standings = [&] {
    ProgressBar bar("Playing");
    tournament.conditions = flags.match.conditions(bar);
    return play_tournament(flags.cards.cards(), tournament);
  }();
  if (!flags.csv.empty()) write_result(flags.csv, tournament_csv(tournament, standings));
  if (!flags.html.empty()) write_result(flags.html, tournament_page(tournament, standings));
  if (const auto& folder = tournament.folder) {
    write_result(folder->path() / "results.csv", tournament_csv(tournament, standings));
    write_result(folder->path() / "report.html", tournament_page(tournament, standings));
  }
  if (flags.json) {
    print_json(tournament_json(tournament, standings));
  } else {
    fmt::print("{}", tournament_text(tournament, standings));
  }
  return Status::done;
}

}  // namespace

void add_tournament(Command program) {
  Command command = program.add("tournament", "Play agents against each other, and rate them",
                                "evocard tournament tree mcts:iterations=100 greedy --games 200");
  auto& flags = command.make_options<TournamentFlags>();
  cardplay::Tournament& tournament = flags.tournament;
  command.option("agents", tournament.agents,
                 "Two or more of random, greedy, thesis, lookahead-2019, lookahead-2020, "
                 "tree[:policy=P], mcts[:policy=P,iterations=N,ms=N] and exec:COMMAND");
  flags.cards.add_decks_to(command);
  flags.cards.add_cards_to(command);
  flags.match.add_to(command, "Games for each pair of agents")
      .flag("--mirror", tournament.mirror, "Give both sides the same deck")
      .flag("--gauntlet", tournament.gauntlet, "Play only the first agent against the others")
      .flag("--sprt", flags.uses_sprt, "Stop once it is settled whether the lead is elo0 or elo1")
      .option("--elo0", flags.sprt.elo0, {-1000, 1000}, "The smaller lead that --sprt tests")
      .option("--elo1", flags.sprt.elo1, {-1000, 1000}, "The larger lead that --sprt tests")
      .option("--alpha", flags.sprt.alpha, {1e-9, 0.49}, "The chance of wrongly settling on elo1")
      .option("--beta", flags.sprt.beta, {1e-9, 0.49}, "The chance of wrongly settling on elo0")
      .output("--record", flags.record, "Write every game for replay; as gzip if it ends in .gz")
      .output("--csv", flags.csv, "Write a row for each pair of agents")
      .output("--html", flags.html, "Write a page with the ratings and heat maps")
      .json(flags.json);
  flags.folder.add_to(command);
  command.runs([&flags] { return run_tournament(flags); });
}

}  // namespace evocard::cli
