#pragma once

#include "command.hpp"
#include "evocard/cardplay/conditions.hpp"
#include "output.hpp"

namespace evocard::cli {

/// The flags that `tournament` and `matchups` share.
class MatchFlags {
 public:
  explicit MatchFlags(cardplay::Conditions defaults) : conditions_(std::move(defaults)) {}

  Command& add_to(Command& command, const std::string& games_help) {
    return command.option("--games", conditions_.games, {1, 1'000'000'000}, games_help)
        .flag("--no-mulligan", no_mulligan_, "Both sides keep their opening hands")
        .option("--turn-limit", conditions_.rules.turn_limit, {2, 255},
                "Reaching this turn, counting both players' turns, is a draw")
        .option("--move-ms", move_ms_, {1, 86'400'000},
                "Milliseconds that an exec: agent has for each move")
        .seed(conditions_.seed)
        .threads(conditions_.threads)
        .config();
  }

  /// For a command whose default depends on other flags, and which made this with 0 games.
  void default_to(int games) {
    if (conditions_.games == 0) conditions_.games = games;
  }
  [[nodiscard]] int games() const { return conditions_.games; }
  [[nodiscard]] bool has_mulligan() const { return !no_mulligan_; }

  /// The conditions as typed. They report to the bar, which must outlive the games.
  [[nodiscard]] cardplay::Conditions conditions(ProgressBar& bar) const {
    cardplay::Conditions typed = conditions_;
    typed.rules.mulligan = !no_mulligan_;
    typed.move_time_limit = std::chrono::milliseconds(move_ms_);
    typed.progress = [&bar](long played, long planned) { bar.show(played, planned, "games"); };
    return typed;
  }

 private:
  cardplay::Conditions conditions_;
  bool no_mulligan_ = false;
  int move_ms_ = static_cast<int>(conditions_.move_time_limit.count());
};

}  // namespace evocard::cli
