#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "command.hpp"
#include "evocard/arena/pairing.hpp"

namespace evocard::cli {

void add_connect6_players(Command connect6);
void add_connect6_match(Command connect6);
void add_connect6_tune(Command connect6);
void add_connect6_bench(Command connect6);
void add_connect6_book(Command connect6);

inline constexpr const char* connect6_weights_help = "A weights file, 'tuned' or 'hand-set'";

nlohmann::ordered_json pairing_json(const arena::Pairing& pairing);
std::string pairing_text(const arena::Pairing& pairing);

/// Games are played in pairs. Throws InputError if the flag's value is odd.
int pairs_in(int games, const std::string& flag);

}  // namespace evocard::cli
