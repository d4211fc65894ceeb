#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "evocard/cardplay/matchups.hpp"

namespace evocard::cardplay {

std::string mulligan_text(const cardsim::CardPool& cards, const Matchups& matchups,
                          const DeckResults& deck);
nlohmann::ordered_json mulligan_json(const Matchups& matchups, const CardResults& card);

}  // namespace evocard::cardplay
