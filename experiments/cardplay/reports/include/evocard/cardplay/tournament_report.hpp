#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "evocard/cardplay/tournament.hpp"

// A tournament's results as files; see docs/tournaments.md. Those that may be shared, the CSV and
// the page, hide what might be a password in the command of an `exec:` agent.
namespace evocard::cardplay {

nlohmann::ordered_json tournament_json(const Tournament& tournament, const Standings& standings);
std::string tournament_csv(const Standings& standings);
std::string tournament_page(const Tournament& tournament, const Standings& standings);

}  // namespace evocard::cardplay
