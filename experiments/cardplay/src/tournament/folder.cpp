#include "tournament/folder.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "evocard/support/cluster.hpp"
#include "evocard/support/detail/files.hpp"
#include "evocard/support/detail/text.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/version.hpp"

namespace evocard::cardplay {
namespace {

using NamedSettings = std::map<std::string, std::string>;

constexpr const char* settings_name = "settings.json";
constexpr const char* latest_name = "checkpoint.json";
constexpr const char* previous_name = "checkpoint.previous.json";

bool file_is_there(const std::filesystem::path& path) {
  std::error_code ignored;  // Writing to the folder reports the same cause.
  return std::filesystem::exists(path, ignored);
}

NamedSettings named_settings(const cardsim::CardPool& cards, const Tournament& tournament) {
  const Conditions& conditions = tournament.conditions;
  const auto on_off = [](bool on) { return on ? "on" : "off"; };
  NamedSettings settings{{"seed", fmt::to_string(conditions.seed)},
                         {"cards", fmt::format("{:016x}", cards.fingerprint())},
                         {"mirror", on_off(tournament.mirror)},
                         {"gauntlet", on_off(tournament.gauntlet)},
                         {"mulligan", on_off(conditions.rules.mulligan)},
                         {"shuffle", on_off(conditions.rules.shuffle)},
                         {"turn limit", fmt::to_string(conditions.rules.turn_limit)},
                         {"move ms", fmt::to_string(conditions.move_time_limit.count())}};
  // A tournament can be extended, unless it ends in half a pair.
  if (conditions.games % 2 != 0) settings["odd games"] = fmt::to_string(conditions.games);
  if (!tournament.record.empty()) settings["record"] = tournament.record.filename().string();
  if (const auto& sprt = tournament.sprt)
    settings["sprt"] = fmt::format("{} {} {} {}", sprt->elo0, sprt->elo1, sprt->alpha, sprt->beta);
  for (int number = 0; const std::string& agent : tournament.agents)
    settings[fmt::format("agent {}", ++number)] = agent;
  for (int number = 0; const cardsim::Deck& deck : tournament.decks) {
    std::string& list = settings[fmt::format("deck {}", ++number)];
    list = fmt::format("{} {}", deck.name, name_of(deck.hero_class));
    for (const cardsim::CardId card : deck.cards) list += ' ' + cards[card].id;
  }
  return settings;
}

std::string changes_between(NamedSettings saved, NamedSettings wanted) {
  for (const auto& [name, value] : saved) wanted.emplace(name, "not set");
  std::string changes;
  for (const auto& [name, now] : wanted) {
    const std::string& before = saved.emplace(name, "not set").first->second;
    if (before == now) continue;
    // Long values are shown from the word in which they begin to differ.
    const auto common = std::ranges::mismatch(now, before).in1 - now.begin();
    const std::size_t from = excerpt(now) == now ? 0 : now.substr(0, common).rfind(' ') + 1;
    changes +=
        fmt::format("\n  {0} was {1}{2}, and is now {1}{3}", excerpt(name), from > 0 ? "..." : "",
                    excerpt(before.substr(from)), excerpt(now.substr(from)));
  }
  return changes;
}

/// Whether every index in `saved` is safe to use where `fresh` would be.
bool has_shape_of(const Standings& saved, const Standings& fresh) {
  const auto agents_of = [](const Pairing& pairing) { return std::pair(pairing.a, pairing.b); };
  const auto length = [](const std::vector<PairedScore>& row) { return row.size(); };
  const auto names_agents = [&](const ForfeitedGame& game) {
    return std::min(game.agent, game.opponent) >= 0 &&
           std::max(game.agent, game.opponent) < std::ssize(fresh.thinking);
  };
  return std::ranges::equal(saved.pairings, fresh.pairings, {}, agents_of, agents_of) &&
         std::ranges::equal(saved.decks, fresh.decks, {}, length, length) &&
         saved.thinking.size() == fresh.thinking.size() &&
         std::ranges::all_of(saved.forfeits, names_agents);
}

std::string read_sound_checkpoint(const std::filesystem::path& path) {
  std::string bytes = read_bytes(path, max_tournament_checkpoint_bytes);
  try {
    decode_tournament_state(bytes);
  } catch (const InputError& error) {
    throw InputError("{}: {}", path.string(), error.what());
  }
  return bytes;
}

}  // namespace

TournamentFolder::TournamentFolder(const cardsim::CardPool& cards, const Tournament& tournament,
                                   TournamentState& state)
    : tournament_(tournament) {
  const std::string folder = tournament.folder.string();
  const int games = tournament.conditions.games;
  state.settings = named_settings(cards, tournament);
  if (const std::string bytes = on_first_rank([&] { return claim(); }); !bytes.empty()) {
    TournamentState saved = decode_tournament_state(bytes);
    // Stored text has lost any bytes that were not UTF-8, so both sides go the same way.
    const std::string changes = changes_between(
        saved.settings, decode_tournament_state(encode_tournament_state(state)).settings);
    if (!changes.empty())
      throw InputError("{}: cannot resume with other settings:{}", folder, changes);
    if (saved.next_pair < 0 || !has_shape_of(saved.standings, state.standings))
      throw InputError("{}: the checkpoint's results do not fit its settings", folder);
    if (const long played = saved.standings.pairings.front().score.games(); played > games)
      throw InputError("{}: it already has {} games, more than the {} asked for", folder, played,
                       games);
    state = std::move(saved);
  }
  nlohmann::json recorded = state.settings;
  recorded["evocard version"] = version();
  recorded["games"] = fmt::to_string(games);
  write_file(tournament.folder / settings_name,
             recorded.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

std::string TournamentFolder::claim() const {
  const std::filesystem::path& folder = tournament_.folder;
  if (file_is_there(folder / "history.csv"))
    throw InputError("{} holds an evolution: name another folder", folder.string());
  if (tournament_.resume) return newest_sound_checkpoint();
  for (const char* name : {previous_name, latest_name, settings_name}) {
    if (!file_is_there(folder / name)) continue;
    if (!tournament_.overwrite) {
      throw InputError(
          "{} already holds a run: add --resume or --overwrite, or name another folder",
          folder.string());
    }
    std::filesystem::remove(folder / name);
  }
  return "";
}

std::string TournamentFolder::newest_sound_checkpoint() const {
  const auto latest = tournament_.folder / latest_name;
  const auto previous = tournament_.folder / previous_name;
  if (file_is_there(latest)) {
    try {
      return read_sound_checkpoint(latest);
    } catch (const InputError& error) {
      if (!file_is_there(previous)) throw;
      fmt::print(stderr, "{}\nGoing back to {}.\n", error.what(), previous.string());
    }
  }
  if (!file_is_there(previous)) return "";
  std::string bytes = read_sound_checkpoint(previous);
  std::filesystem::remove(latest);  // The next save would put it in place of the sound one.
  return bytes;
}

void TournamentFolder::save(const TournamentState& state) const {
  on_first_rank([&] {
    const auto latest = tournament_.folder / latest_name;
    if (file_is_there(latest)) std::filesystem::rename(latest, tournament_.folder / previous_name);
    write_file(latest, encode_tournament_state(state));
    return std::string();
  });
}

}  // namespace evocard::cardplay
