#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "evocard/cardplay/tournament.hpp"

namespace evocard::cardplay {

/// All that a tournament needs to go on.
struct TournamentState {
  std::map<std::string, std::string> settings;  ///< Those that a resumed run must share.
  long next_pair = 0;
  std::uintmax_t record_bytes = 0;
  Standings standings;
};

constexpr std::size_t max_tournament_checkpoint_bytes = std::size_t{8} << 20;

std::string encode_tournament_state(const TournamentState& state);
/// Throws InputError with the cause.
TournamentState decode_tournament_state(std::string_view checkpoint);

}  // namespace evocard::cardplay
