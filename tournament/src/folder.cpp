#include "folder.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "evocard/agents/agent_name.hpp"
#include "evocard/cardplay/run_settings.hpp"
#include "evocard/support/cluster.hpp"
#include "evocard/support/error.hpp"

namespace evocard::cardplay {
namespace {

/// It also replaces the makers of the built-in agents.
CardRunSettings tournament_settings(const cardsim::CardPool& cards, const Tournament& tournament,
                                    RunSettings saved, std::span<agents::AgentMaker> makers) {
  const Conditions& conditions = tournament.conditions;
  const auto on_off = [](bool on) { return on ? "on" : "off"; };
  CardRunSettings settings(cards, std::move(saved));
  settings.set_known_decks(conditions.known_decks);
  settings.set("seed", fmt::to_string(conditions.seed));
  settings.set("mirror", on_off(tournament.schedule.mirror));
  settings.set("gauntlet", on_off(tournament.schedule.gauntlet));
  if (tournament.schedule.own_decks) settings.set("own decks", "on");
  settings.set("mulligan", on_off(conditions.rules.mulligan));
  settings.set("shuffle", on_off(conditions.rules.shuffle));
  settings.set("turn limit", fmt::to_string(conditions.rules.turn_limit));
  settings.set("move ms", fmt::to_string(conditions.move_time_limit.count()));
  // A tournament can be extended, unless it ends in half a pair.
  if (conditions.games % 2 != 0) settings.set("odd games", fmt::to_string(conditions.games));
  if (!tournament.files.record.empty()) settings.set("record", tournament.files.record.filename());
  if (const auto& sprt = tournament.schedule.sprt)
    settings.set("sprt",
                 fmt::format("{} {} {} {}", sprt->elo0, sprt->elo1, sprt->alpha, sprt->beta));
  for (int number = 0; const auto& [name, make] : tournament.agents) {
    const std::string setting = fmt::format("agent {}", ++number);
    if (make) {
      settings.set(setting, agents::shareable_name(name) + " (not built in)");
      continue;
    }
    settings.set_agents(setting, {&name, 1});
    makers[number - 1] = settings.enter(setting, name, conditions.move_time_limit);
  }
  for (int number = 0; const cardsim::Deck& deck : tournament.decks)
    settings.set(fmt::format("deck {}", ++number), deck.name + ' ' + deck_contents(deck, cards));
  return settings;
}

std::string tournament_settings_json(const RunSettings& settings) {
  return nlohmann::json(settings).dump(2, ' ', false, nlohmann::json::error_handler_t::replace) +
         '\n';
}

/// Whether every index in `saved` is safe to use where `fresh` would be.
bool has_shape_of(const TournamentCounts& saved, const TournamentCounts& fresh) {
  const auto agents_of = [](const arena::Pairing& pairing) {
    return std::pair(pairing.a, pairing.b);
  };
  const auto length = [](const std::vector<arena::PairedScore>& row) { return row.size(); };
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

void load_tournament(const cardsim::CardPool& cards, const Tournament& tournament,
                     TournamentState& state, std::span<agents::AgentMaker> makers) {
  RunFolder::Format format{
      .extension = ".json",
      .max_checkpoint_bytes = max_tournament_checkpoint_bytes,
      .length_name = "games",
      .settings_in = [](std::string_view text) { return decode_tournament_state(text).settings; },
      .settings_json = tournament_settings_json};
  const CardRunSettings settings = tournament_settings(
      cards, tournament, tournament.files.folder->saved_settings(format), makers);
  format.migrate = [settings](RunSettings& saved) { settings.migrate(saved); };
  const std::string bytes = tournament.files.folder->load(format, settings.all());
  if (!bytes.empty()) {
    const std::string folder = tournament.files.folder->path();
    const int games = tournament.conditions.games;
    TournamentState saved = decode_tournament_state(bytes);
    if (saved.next_pair < 0 || !has_shape_of(saved.standings, state.standings))
      throw InputError("{}: the checkpoint's results do not fit its settings", folder);
    for (const arena::Pairing& pairing : saved.standings.pairings) {
      if (const long played = pairing.score.games(); played > games)
        throw InputError("{}: it already has {} games, more than the {} asked for", folder, played,
                         games);
    }
    state = std::move(saved);
  }
  state.settings = settings.all();
}

void save_tournament(const RunFolder& folder, const TournamentState& state) {
  on_first_rank([&] {
    folder.save(encode_tournament_state(state));
    return std::string();
  });
}

}  // namespace evocard::cardplay
