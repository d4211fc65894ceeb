#include "connect6_commands.hpp"

#include <nlohmann/json.hpp>

#include "evocard/support/error.hpp"
#include "problems.hpp"

namespace evocard::cli {

void add_connect6_commands(Command program) {
  const Command connect6 =
      program.add("connect6", "Play Connect6, and tune its engine", "evocard connect6 play");
  add_connect6_players(connect6);
  add_connect6_match(connect6);
  add_connect6_tune(connect6);
  add_connect6_bench(connect6);
  add_connect6_book(connect6);
}

nlohmann::ordered_json json_of_tally(const connect6::Tally& tally) {
  return {{"games", tally.games()},       {"wins", tally.wins},     {"losses", tally.losses},
          {"draws", tally.draws},         {"score", tally.score()}, {"low", tally.interval().low},
          {"high", tally.interval().high}};
}

std::string text_of_tally(const connect6::Tally& tally) {
  return fmt::format("{:.1f}% of {} games (+{} -{} ={}), 95% interval {:.1f} to {:.1f}%",
                     100 * tally.score(), tally.games(), tally.wins, tally.losses, tally.draws,
                     100 * tally.interval().low, 100 * tally.interval().high);
}

int pairs_in(int games, const std::string& flag) {
  if (games % 2 != 0) {
    throw InputError("{}: {} is odd, and each opening is played with both colours", flag, games);
  }
  return games / 2;
}

}  // namespace evocard::cli
