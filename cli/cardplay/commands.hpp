#pragma once

#include "command.hpp"

namespace evocard::cli {

// Each is defined in the file of its name.
void add_evolve(Command program);
void add_learn(Command program);
void add_log(Command program);
void add_review(Command program);
void add_replay(Command program);
void add_deck(Command program);
void add_cards(Command program);
void add_tournament(Command program);
void add_matchups(Command program);
void add_build(Command program);
void add_agent(Command program);
void add_study(Command program);
void add_inspect(Command program);
void add_advise(Command program);
void add_play(Command program);
void add_bench(Command program);

}  // namespace evocard::cli
