#include "cardplay/commands.hpp"

#include "problems.hpp"

namespace evocard::cli {

void add_cardplay_commands(Command program) {
  add_evolve(program);
  add_learn(program);
  add_replay(program);
  add_log(program);
  add_deck(program);
  add_cards(program);
  add_tournament(program);
  add_matchups(program);
  add_build(program);
  add_agent(program);
  add_study(program);
  add_inspect(program);
  add_advise(program);
  add_review(program);
  add_play(program);
  add_bench(program);
}

}  // namespace evocard::cli
