#include "evocard/cardplay/detail/tournament_state.hpp"

#include <boost/crc.hpp>
#include <nlohmann/json.hpp>

#include "evocard/cardsim/position.hpp"
#include "evocard/support/error.hpp"

namespace evocard::cardplay {

// These names are the keys of stored checkpoints.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PairedScore, pairs, singles)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pairing, a, b, score, wins, draws, losses, forfeits, verdict)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ForfeitedGame, agent, opponent, game, seed, cause)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ThinkingTime, seconds, turns)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Standings, pairings, thinking, decks, forfeits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TournamentState, settings, next_pair, record_bytes, standings)

namespace {

constexpr const char* state_format = "evocard tournament";
constexpr int state_version = 1;

std::string compact_text(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::uint32_t state_checksum(const nlohmann::json& state) {
  const std::string text = compact_text(state);
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  return crc.checksum();
}

}  // namespace

std::string encode_tournament_state(const TournamentState& state) {
  nlohmann::json file{{"format", state_format}, {"version", state_version}, {"state", state}};
  file["crc32"] = state_checksum(file["state"]);
  return compact_text(file) + '\n';
}

TournamentState decode_tournament_state(std::string_view checkpoint) {
  nlohmann::json file = cardsim::parse_json(checkpoint);
  if (!file.is_object() || file["format"] != state_format)
    throw InputError("not the checkpoint of a tournament");
  if (file["version"] != state_version)
    throw InputError("another release wrote it; this one reads version {}", state_version);
  if (file["crc32"] != state_checksum(file["state"]))
    throw InputError("damaged: its checksum does not match");
  try {
    return file["state"].get<TournamentState>();
  } catch (const nlohmann::json::exception& error) {
    throw InputError("damaged: {}", error.what());
  }
}

}  // namespace evocard::cardplay
