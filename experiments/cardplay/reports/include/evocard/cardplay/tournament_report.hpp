#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "evocard/cardplay/tournament.hpp"

// A tournament's results in each form that the command offers; see docs/tournaments.md.
namespace evocard::cardplay {

std::string tournament_text(const Tournament& tournament, const Standings& standings);
nlohmann::ordered_json tournament_json(const Tournament& tournament, const Standings& standings);
std::string tournament_csv(const Tournament& tournament, const Standings& standings);
std::string tournament_page(const Tournament& tournament, const Standings& standings);

}  // namespace evocard::cardplay
