#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "evocard/cardplay/standings.hpp"

namespace evocard::cardplay {

/// The start of the record file that holds the games counted so far.
struct RecordedGames {
  std::uintmax_t bytes = 0;
  std::optional<std::uint32_t> crc = 0;  ///< Unknown in a checkpoint of version 1.
  std::uintmax_t pending = 0;            ///< The bytes that were about to be added.
};

/// All that a tournament needs to go on.
struct TournamentState {
  std::map<std::string, std::string> settings;  ///< Those that a resumed run must share.
  long next_pair = 0;
  RecordedGames recorded = {};
  TournamentCounts standings;
};

constexpr std::size_t max_tournament_checkpoint_bytes = std::size_t{8} << 20;

std::string encode_tournament_state(const TournamentState& state);
/// Throws InputError with the cause.
TournamentState decode_tournament_state(std::string_view checkpoint);

}  // namespace evocard::cardplay
