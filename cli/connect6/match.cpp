#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "connect6_commands.hpp"
#include "evocard/connect6/referee.hpp"
#include "evocard/support/text.hpp"
#include "output.hpp"

namespace evocard::cli {
namespace {

struct Connect6MatchFlags {
  std::array<std::string, 2> commands;
  std::array<std::string, 2> setups;
  connect6::MatchOptions options;
  int threads = 0;
  bool json = false;

  [[nodiscard]] connect6::Entrant entrant(int side) const {
    connect6::Entrant entrant{commands[side]};
    for (const std::string_view line : split(setups[side], ';')) {
      if (!trim(line).empty()) entrant.setup.emplace_back(trim(line));
    }
    return entrant;
  }
};

double per_move(double seconds, const connect6::EntrantRecord& entrant) {
  return seconds / std::max(entrant.moves, 1);
}

void print_connect6_match_json(const connect6::MatchResult& result) {
  nlohmann::ordered_json json = json_of_tally(result.tally);
  for (const connect6::EntrantRecord& entrant : result.entrants) {
    json["engines"].push_back({{"name", entrant.name},
                               {"moves", entrant.moves},
                               {"forfeits", entrant.forfeits},
                               {"cpu_seconds_per_move", per_move(entrant.cpu_seconds, entrant)},
                               {"seconds_per_move", per_move(entrant.wall_seconds, entrant)}});
  }
  for (const connect6::GameRecord& game : result.games) {
    json["records"].push_back({{"a_plays", name_of(game.colour)},
                               {"winner", game.winner ? name_of(*game.winner) : "none"},
                               {"forfeit", game.forfeit},
                               {"moves", to_string(game.moves)}});
  }
  print_json(json);
}

void print_connect6_match(const connect6::MatchResult& result) {
  for (int number = 1; const connect6::GameRecord& game : result.games) {
    if (!game.forfeit.empty()) {
      fmt::print("Game {} is forfeit: {} {}\n", number, game.winner == game.colour ? 'B' : 'A',
                 game.forfeit);
    }
    ++number;
  }
  for (char letter = 'A'; const connect6::EntrantRecord& entrant : result.entrants) {
    fmt::print("{}: {}, {:.3f} s a move ({:.3f} s of CPU), forfeits: {}\n", letter++, entrant.name,
               per_move(entrant.wall_seconds, entrant), per_move(entrant.cpu_seconds, entrant),
               entrant.forfeits);
  }
  fmt::print("A scores {}\n", text_of_tally(result.tally));
}

connect6::MatchResult run_connect6_match(const Connect6MatchFlags& flags) {
  pairs_in(flags.options.games, "--games");
  ProgressBar bar("games");
  return connect6::referee_match(
      {flags.entrant(0), flags.entrant(1)}, flags.options, Executor(flags.threads),
      [&](const connect6::Tally& tally) {
        bar.show(tally.games(), flags.options.games,
                 fmt::format("+{} -{} ={}", tally.wins, tally.losses, tally.draws));
      });
}

}  // namespace

void add_connect6_match(Command connect6) {
  Command command = connect6.add(
      "match", "Referee games between two engines",
      "evocard connect6 match 'evocard connect6 engine --ms 100' 'cd cloudict && ./gameEngine' "
      "--setup-b 'depth 3; vcf'");
  auto& flags = command.make_options<Connect6MatchFlags>();
  command.option("A", flags.commands[0], "The shell command of the engine whose score is given")
      .required()
      .option("B", flags.commands[1], "The shell command of its opponent")
      .required()
      .option("--setup-a", flags.setups[0], "Commands to send A first, with ';' between them")
      .may_be_empty()
      .option("--setup-b", flags.setups[1], "The same for B")
      .may_be_empty()
      .option("--games", flags.options.games, {2, 100'000},
              "An even number; 88 is each standard opening with both colours")
      .option("--timeout", flags.options.timeout_seconds, {0.001, 86'400},
              "Seconds for one move, after which the game is forfeit")
      .seed(flags.options.seed)
      .threads(flags.threads)
      .json(flags.json)
      .runs([&flags] {
        (flags.json ? print_connect6_match_json : print_connect6_match)(run_connect6_match(flags));
        return Status::done;
      });
}

}  // namespace evocard::cli
