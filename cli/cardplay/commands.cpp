#include "cardplay/commands.hpp"

#include "problems.hpp"

namespace evocard::cli {

void add_cardplay_commands(Command program) {
  const Command policies = program.under("Evolve and read an AI");
  for (const auto add : {add_evolve, add_inspect, add_learn, add_study}) add(policies);
  const Command agents = program.under("Compare agents");
  for (const auto add : {add_tournament, add_agent}) add(agents);
  const Command games = program.under("Play, and improve your play");
  for (const auto add : {add_play, add_advise, add_review, add_log}) add(games);
  const Command decks = program.under("Work on decks and cards");
  for (const auto add : {add_matchups, add_build, add_deck, add_cards}) add(decks);
  const Command checks = program.under("Check the simulator");
  for (const auto add : {add_replay, add_bench}) add(checks);
}

}  // namespace evocard::cli
