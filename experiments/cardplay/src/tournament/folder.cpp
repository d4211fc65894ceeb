#include "tournament/folder.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "evocard/agents/detail/policy_of.hpp"
#include "evocard/support/cluster.hpp"
#include "evocard/support/detail/files.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/version.hpp"

namespace evocard::cardplay {
namespace {

using NamedSettings = std::map<std::string, std::string>;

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
  for (int number = 0; const std::string& agent : tournament.agents) {
    settings[fmt::format("agent {}", ++number)] = agent;
    if (const auto policy = agents::policy_of(agent))
      settings[fmt::format("policy of agent {}", number)] = *policy;
  }
  for (int number = 0; const cardsim::Deck& deck : tournament.decks) {
    std::string& list = settings[fmt::format("deck {}", ++number)];
    list = fmt::format("{} {}", deck.name, name_of(deck.hero_class));
    for (const cardsim::CardId card : deck.cards) list += ' ' + cards[card].id;
  }
  return settings;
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

}  // namespace

TournamentFolder::TournamentFolder(const cardsim::CardPool& cards, const Tournament& tournament,
                                   TournamentState& state)
    : checkpoints_(tournament.folder, ".json", max_tournament_checkpoint_bytes) {
  const std::string folder = tournament.folder.string();
  const int games = tournament.conditions.games;
  state.settings = named_settings(cards, tournament);
  const std::string bytes = on_first_rank([&] {
    if (tournament.resume) return checkpoints_.resume(decode_tournament_state);
    checkpoints_.start_anew(tournament.overwrite);
    return std::string();
  });
  if (!bytes.empty()) {
    TournamentState saved = decode_tournament_state(bytes);
    // Stored text has lost any bytes that were not UTF-8, so both sides go the same way.
    require_same_settings(folder, saved.settings,
                          decode_tournament_state(encode_tournament_state(state)).settings);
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
  write_file(tournament.folder / "settings.json",
             recorded.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

void TournamentFolder::save(const TournamentState& state) const {
  on_first_rank([&] {
    checkpoints_.save(encode_tournament_state(state));
    return std::string();
  });
}

}  // namespace evocard::cardplay
