#include "evocard/cardplay/deck_building.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "deck_features.hpp"
#include "evocard/cardplay/comparison.hpp"
#include "evocard/cardplay/run_settings.hpp"
#include "evocard/gp/evolve.hpp"
#include "evocard/gp/surrogate_map_elites.hpp"
#include "evocard/support/text.hpp"
#include "finals.hpp"

namespace evocard::cardplay {
namespace {

struct DeckProblem {
  using Genome = gp::IntegerVector;

  const DeckSpace& space;
  const FieldGames& games;
  long pairs;
  Seed seed;

  Genome create(Random& random) const { return space.create(random); }

  /// A deck's games follow from its cards, so its outcome is always the same.
  [[nodiscard]] gp::Outcome fitness(const Genome& genome) const {
    Seed deals = seed;
    for (const int gene : genome) deals = derive_seed(deals, gene);
    const FieldRecord record = games.play_pairs(space.deck(genome), deals, pairs);
    return {record.mean_score(), {record.mean_turns(), record.mean_hand_size()}};
  }
};

struct SwapCards {
  static constexpr const char* name = "swap cards";
  const DeckSpace& space;

  void operator()(Random& random, gp::IntegerVector& genome) const { space.mutate(random, genome); }
};

gp::SurrogateMapElites<gp::IntegerVector> with_surrogate(gp::MapElites<gp::IntegerVector> map,
                                                         const DeckFeatures& features, long games) {
  // A copy of a card moves a score by about 1.5 points, and the model misses about 2 of a deck's.
  constexpr double card_variance = 0.015 * 0.015;
  constexpr double misfit_variance = 0.02 * 0.02;
  const double luck_variance = 0.2 / static_cast<double>(games);
  // Predictions then take about a tenth of the time that the games do.
  constexpr long predictions_a_game = 30;
  return {.map = std::move(map),
          .feature_count = features.count(),
          .describe = std::cref(features),
          .ridge = (luck_variance + misfit_variance) / card_variance,
          .predictions = static_cast<int>(std::min(predictions_a_game * games, 10'000L)),
          .trust = misfit_variance / (misfit_variance + luck_variance)};
}

std::string counts_text(const CardCounts& counts, const cardsim::CardPool& cards) {
  std::vector<std::string> entries;
  for (const auto& [card, copies] : counts)
    entries.push_back(fmt::format("{}x {}", copies, cards[card].id));
  std::ranges::sort(entries);
  return fmt::to_string(fmt::join(entries, ", "));
}

constexpr const char* candidates_setting = "cards to choose from";

/// A stopped run goes on with the cards that it began with, although more may exist by now. They
/// come from its settings, and the constraints are compared with the run's like any others.
std::vector<cardsim::CardId> candidates_for(const DeckConstraints& constraints,
                                            const cardsim::CardPool& cards,
                                            const RunSettings& saved, const RunSettings& now) {
  std::vector<cardsim::CardId> candidates = deck_candidates(constraints, cards);
  const auto listed = saved.find(candidates_setting);
  if (listed == saved.end() || !std::ranges::includes(saved, now)) return candidates;
  candidates.clear();
  for (const std::string_view id : split_words(listed->second)) {
    const std::optional<cardsim::CardId> card = cards.find_id(id);
    if (!card) throw InputError("the saved run uses the card {}, which is unknown", excerpt(id));
    candidates.push_back(*card);
  }
  return candidates;
}

void record_building(const DeckBuilding& building, const cardsim::CardPool& cards,
                     CardRunSettings& settings) {
  const DeckConstraints& constraints = building.constraints;
  std::vector<std::string_view> sets;
  sets.reserve(constraints.sets.size());
  for (const cardsim::CardSet set : constraints.sets) sets.push_back(name_of(set));
  std::ranges::sort(sets);
  settings.set("class", std::string(name_of(constraints.hero_class)));
  settings.set("against", settings.deck_hashes(building.field));
  settings.set("from", constraints.from ? deck_contents(*constraints.from, cards) : "nothing");
  settings.set("swaps", constraints.swaps ? std::to_string(*constraints.swaps) : "any");
  settings.set("keep", constraints.keep.empty() ? "none" : counts_text(constraints.keep, cards));
  settings.set("sets", sets.empty() ? "all" : fmt::to_string(fmt::join(sets, " ")));
  settings.set("collection", constraints.collection
                                 ? fmt::format("{:016x}", constraints.collection->fingerprint)
                                 : "all");
  settings.set("games per deck", std::to_string(2 * pairs_for(building.games)));
  settings.set_agents("agent", {&building.agent, 1});
  settings.set_agents("opponent", {&building.opponent_agent, 1});
  settings.set_known_decks(building.known_decks);
}

/// The deck to begin with, unless it lacks a card that must stay.
std::optional<cardsim::Deck> legal_origin(const DeckConstraints& constraints,
                                          const DeckSpace& space) {
  if (!constraints.from) return std::nullopt;
  for (const auto& [card, copies] : constraints.keep) {
    if (std::ranges::count(constraints.from->cards, card) < copies) return std::nullopt;
  }
  return space.deck(space.origin());
}

}  // namespace

double BuiltDeck::qd_score() const {
  double sum = 0;
  for (const DeckStyle& style : map) sum += style.score.estimate().value;
  return sum;
}

bool BuiltDeck::is_confirmed() const {
  if (!with_search) return false;
  // The search plays both sides, so it may move the scores of the two lists alike.
  if (verdict.gain.games() > 0 && verdict.score != verdict.origin) {
    const arena::Estimate gain = with_search->gain.estimate();
    return gain.value > 0 && gain.high >= verdict.gain.estimate().low;
  }
  return lead_of(with_search->score, verdict.score).value_or(arena::Estimate()).high >= 0;
}

BuiltDeck build_deck(const cardsim::CardPool& pool, const DeckBuilding& building,
                     gp::Options options) {
  if (building.field.empty()) throw InputError("a deck needs a field to play against");
  const cardsim::CardPool cards = pool.in_format(pool.format().value_or(cardsim::Format::classic));
  options.claimed_folder = gp::claim_folder(options);
  RunSettings saved;
  if (options.claimed_folder)
    saved = gp::saved_settings<gp::IntegerVector>(*options.claimed_folder);
  CardRunSettings settings(cards, saved);
  record_building(building, cards, settings);
  const FieldGames usual{cards, building.field, settings.enter("agent", building.agent),
                         settings.enter("opponent", building.opponent_agent)};
  const DeckSpace space(building.constraints,
                        candidates_for(building.constraints, cards, saved, settings.all()), cards);
  std::vector<std::string_view> ids;
  for (const cardsim::CardId card : space.candidates()) ids.push_back(cards[card].id);
  settings.set(candidates_setting, fmt::to_string(fmt::join(ids, " ")));

  const DeckProblem problem{space, usual, pairs_for(building.games), options.seed};
  options.unit = {"games", static_cast<int>(2 * problem.pairs)};
  options.settings.insert(settings.all().begin(), settings.all().end());
  const std::optional<cardsim::Deck> origin = legal_origin(building.constraints, space);
  gp::MapElites<gp::IntegerVector> map{.axes = {deck_map_axes.begin(), deck_map_axes.end()},
                                       .variations = {{1, SwapCards{space}}}};
  if (origin) map.start = {space.origin()};
  const DeckFeatures features(space, cards);
  const gp::Result<gp::IntegerVector> run =
      building.surrogate
          ? gp::evolve(problem, with_surrogate(map, features, options.unit.per_trial), options)
          : gp::evolve(problem, map, options);

  std::vector<cardsim::Deck> elites;
  elites.reserve(run.archive.size());
  for (const auto& elite : run.archive) elites.push_back(space.deck(elite.genome));
  const agents::AgentMaker search = agents::parse_agent(
      checking_search, cards, agents::default_move_time_limit, building.known_decks);
  BuiltDeck built = play_finals(elites, origin, building, usual,
                                {cards, building.field, search, search}, options);
  built.history = run.history;
  built.evolution_games = run.evaluations * options.unit.per_trial;
  built.games_played += built.evolution_games;
  return built;
}

}  // namespace evocard::cardplay
