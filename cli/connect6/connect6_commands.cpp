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

nlohmann::ordered_json pairing_json(const arena::Pairing& pairing) {
  const auto [score, low, high] = pairing.score.estimate();
  return {{"games", pairing.score.games()},
          {"wins", pairing.wins},
          {"losses", pairing.losses},
          {"draws", pairing.draws},
          {"score", score},
          {"low", low},
          {"high", high}};
}

std::string pairing_text(const arena::Pairing& pairing) {
  const auto [score, low, high] = pairing.score.estimate();
  return fmt::format("{:.1f}% of {} games (+{} -{} ={}), 95% interval {:.1f} to {:.1f}%",
                     100 * score, pairing.score.games(), pairing.wins, pairing.losses,
                     pairing.draws, 100 * low, 100 * high);
}

int pairs_in(int games, const std::string& flag) {
  if (games % 2 != 0) {
    throw InputError("{}: {} is odd, and each opening is played with both colours", flag, games);
  }
  return games / 2;
}

}  // namespace evocard::cli
