#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "connect6_commands.hpp"
#include "evocard/connect6/referee.hpp"
#include "evocard/support/text.hpp"
#include "output.hpp"
#include "sprt_flags.hpp"

namespace evocard::cli {
namespace {

struct Connect6MatchFlags {
  std::array<std::string, 2> commands;
  std::array<std::string, 2> setups;
  connect6::MatchOptions options;
  SprtFlags sprt;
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

double per_move(double seconds, const connect6::EngineUsage& usage) {
  return seconds / std::max(usage.moves, 1);
}

void print_connect6_match_json(const connect6::MatchResult& result,
                               const std::optional<arena::Sprt>& sprt) {
  nlohmann::ordered_json json = pairing_json(result.pairing);
  if (sprt) {
    json["sprt"] = {{"verdict", name_of(result.pairing.verdict)},
                    {"llr", sprt->log_likelihood_ratio(result.pairing.score)},
                    {"reason", sprt->explain(result.pairing.score)}};
  }
  for (const int side : {0, 1}) {
    const connect6::EngineUsage& usage = result.usage[side];
    json["engines"].push_back({{"name", result.names[side]},
                               {"moves", usage.moves},
                               {"forfeits", result.pairing.forfeits[side]},
                               {"cpu_seconds_per_move", per_move(usage.cpu_seconds, usage)},
                               {"seconds_per_move", per_move(usage.wall_seconds, usage)}});
  }
  for (const connect6::GameRecord& game : result.games) {
    json["records"].push_back({{"a_plays", name_of(game.colour)},
                               {"winner", game.winner ? name_of(*game.winner) : "none"},
                               {"forfeit", game.forfeit},
                               {"moves", to_string(game.moves)}});
  }
  print_json(json);
}

void print_connect6_match(const connect6::MatchResult& result,
                          const std::optional<arena::Sprt>& sprt) {
  for (int number = 1; const connect6::GameRecord& game : result.games) {
    if (!game.forfeit.empty()) {
      fmt::print("Game {} is forfeit: {} {}\n", number, game.winner == game.colour ? 'B' : 'A',
                 game.forfeit);
    }
    ++number;
  }
  for (const int side : {0, 1}) {
    const connect6::EngineUsage& usage = result.usage[side];
    fmt::print("{}: {}, {:.3f} s a move ({:.3f} s of CPU), forfeits: {}\n", side == 0 ? 'A' : 'B',
               result.names[side], per_move(usage.wall_seconds, usage),
               per_move(usage.cpu_seconds, usage), result.pairing.forfeits[side]);
  }
  fmt::print("A scores {}\n", pairing_text(result.pairing));
  if (sprt) fmt::print("SPRT {}\n", sprt->explain(result.pairing.score));
}

connect6::MatchResult referee_with_progress(const Connect6MatchFlags& flags) {
  ProgressBar bar("games");
  int wins = 0;
  int losses = 0;
  int draws = 0;
  return connect6::referee_match({flags.entrant(0), flags.entrant(1)}, flags.options,
                                 Executor(flags.threads), [&](double points) {
                                   ++(points == 1 ? wins : points == 0 ? losses : draws);
                                   bar.show(wins + losses + draws, flags.options.games,
                                            fmt::format("+{} -{} ={}", wins, losses, draws));
                                 });
}

Status run_connect6_match(Connect6MatchFlags& flags) {
  pairs_in(flags.options.games, "--games");
  flags.options.sprt = flags.sprt.sprt();
  const connect6::MatchResult result = referee_with_progress(flags);
  (flags.json ? print_connect6_match_json : print_connect6_match)(result, flags.options.sprt);
  return Status::done;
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
              "Seconds for one move, after which the game is forfeit");
  flags.sprt.add_to(command)
      .seed(flags.options.seed)
      .threads(flags.threads)
      .json(flags.json)
      .runs([&flags] { return run_connect6_match(flags); });
}

}  // namespace evocard::cli
