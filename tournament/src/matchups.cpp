#include "evocard/cardplay/matchups.hpp"

#include <bitset>
#include <cmath>
#include <map>
#include <tuple>

#include <cereal/types/bitset.hpp>

#include "evocard/agents/agent_name.hpp"
#include "evocard/agents/referee.hpp"
#include "evocard/agents/tree_agent.hpp"
#include "evocard/arena/match.hpp"
#include "evocard/cardplay/comparison.hpp"
#include "evocard/support/error.hpp"
#include "mulligan_guide.hpp"

namespace evocard::cardplay {
namespace {

/// One game from the side of the deck on trial. Cards go by their place in DeckResults::cards.
struct DeckGame {
  using Points = std::optional<float>;  ///< None for a game that was forfeited or not played.

  Points points;
  std::array<Points, cardsim::max_deck> points_without = {};
  std::bitset<cardsim::max_deck> drawn = {};
  std::array<std::uint8_t, cardsim::max_deck> first_played = {};  ///< Its own turn, or 0.
  std::optional<cardsim::Limit> limit = {};
  int forfeits = 0;
  int impact_forfeits = 0;

  [[nodiscard]] std::optional<double> points_if(bool wanted) const {
    return wanted ? points : std::nullopt;
  }
  [[nodiscard]] std::optional<double> loss_without(std::size_t card) const {
    const Points without = points_without[card];
    return points && without ? std::optional<double>(*points - *without) : std::nullopt;
  }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(points, points_without, drawn, first_played, limit, forfeits, impact_forfeits);
  }
};
/// With the cause of its first forfeit, if any.
using DeckGameReport = std::tuple<DeckGame, std::string>;

/// A token, since no legal deck holds one: it adds no duplicate for Reno Jackson to find, and an
/// opponent that sees it does not stop believing in the deck's list.
cardsim::CardId filler_for(const cardsim::CardPool& cards, const cardsim::Deck& deck) {
  for (const cardsim::Card& card : cards.cards()) {
    if (card.type == cardsim::CardType::minion && !card.collectible && card.race.empty() &&
        card.hero_class == cardsim::HeroClass::neutral && card.cost == filler_size &&
        card.attack == filler_size && card.health == filler_size &&
        cards.description(card.index).empty() && std::ranges::count(deck.cards, card.index) == 0) {
      return card.index;
    }
  }
  throw InputError(
      "deck '{0}': its cards are weighed against a plain neutral token that costs {1} and is "
      "{1}/{1}, but none is defined that the deck does not hold",
      deck.name, filler_size);
}

std::vector<CardResults> distinct_cards(const cardsim::Deck& deck) {
  std::map<cardsim::CardId, int> copies;
  for (const cardsim::CardId card : deck.cards) ++copies[card];
  std::vector<CardResults> cards;
  cards.reserve(copies.size());
  for (const auto& [card, count] : copies) cards.push_back({card, count});
  return cards;
}

/// A card in hand may have been made by another, so a copy must also be missing from the deck.
void note_drawn(cardsim::PlayerRef player, std::span<const CardResults> cards, DeckGame& game) {
  for (const cardsim::HeldCardRef held : player.hand()) {
    const auto found = std::ranges::find(cards, held.id(), &CardResults::card);
    if (found != cards.end() && std::ranges::count(player.deck(), held.id()) < found->copies)
      game.drawn.set(found - cards.begin());
  }
}

void note_played(cardsim::CardId card, int turn, std::span<const CardResults> cards,
                 DeckGame& game) {
  const auto at = std::ranges::find(cards, card, &CardResults::card) - cards.begin();
  if (at < std::ssize(cards) && game.drawn[at] && game.first_played[at] == 0)
    game.first_played[at] = static_cast<std::uint8_t>(turn);
}

void count_play(CardResults& card, std::size_t turn) {
  if (turn == 0) return;
  ++card.games_played;
  card.first_played.resize(std::max(card.first_played.size(), turn));
  ++card.first_played[turn - 1];
}

/// A pair of games is one seed with the deck in each seat. Pairs go round the opponents in turn.
class DeckTrial {
 public:
  DeckTrial(const cardsim::CardPool& cards, const Matchups& matchups, const Pilots& pilots,
            const cardsim::Deck& deck)
      : cards_(cards), matchups_(matchups), pilots_(pilots), deck_(deck) {
    results_.cards = distinct_cards(deck);
    if (matchups.keeps_points) results_.points.resize(matchups.opponents.size());
    if (matchups.impact_games == 0) return;
    const cardsim::CardId filler = filler_for(cards, deck);
    // A shuffle moves places, not cards, so under one seed a filler falls where its card did.
    for (const CardResults& card : results_.cards)
      std::ranges::replace(decks_without_.emplace_back(deck).cards, card.card, filler);
  }

  DeckResults run(const arena::MatchOptions& options, const Executor& executor) {
    arena::MatchRunner runner(arena::gauntlet(static_cast<int>(matchups_.opponents.size()) + 1),
                              options, executor);
    while (!runner.finished()) {
      runner.play_block([&](const arena::Fixture& fixture) { return play(fixture); },
                        [&](PlayedPair pair) { count_details(pair); });
      if (runner.interrupted()) throw Interrupted("an agent's program was told to stop");
    }
    for (const arena::Pairing& pairing : runner.pairings()) {
      results_.against.push_back(pairing.score);
      results_.overall += pairing.score;
    }
    std::ranges::sort(results_.cards, std::greater(), [](const CardResults& card) {
      return std::pair(card.impact.estimate().value, card.card);
    });
    return std::move(results_);
  }

 private:
  using Watcher = decltype(agents::GameSetup::before_move);
  using PlayedPair = std::span<const arena::PlayedGame<DeckGameReport>>;

  /// It does not depend on the deck on trial, so decks are compared on the same deals.
  [[nodiscard]] Seed seed_of(const arena::Fixture& fixture) const {
    return derive_seed(matchups_.conditions.seed, fixture.pairing, fixture.round);
  }

  [[nodiscard]] agents::GameResult play_deck(const cardsim::Deck& deck,
                                             const arena::Fixture& fixture,
                                             const Watcher& watch) const {
    const cardsim::Side side = fixture.leg;
    const std::array players{pilots_.deck(), pilots_.opponents()};
    const agents::Seat own{*players[0], deck};
    const agents::Seat other{*players[1], matchups_.opponents[fixture.pairing]};
    return agents::play_game(
        cards_, {side == 0 ? own : other, side == 0 ? other : own},
        {.seed = seed_of(fixture), .options = matchups_.conditions.rules, .before_move = watch});
  }

  /// The game, and then the same game without each card. None of those can be skipped, since an
  /// agent that knows its own list may play otherwise even if the card is never drawn.
  [[nodiscard]] std::pair<arena::GameResult, DeckGameReport> play(
      const arena::Fixture& fixture) const {
    const cardsim::Side side = fixture.leg;
    DeckGame game;
    std::string first_forfeit;
    const auto points_of = [&](const agents::GameResult& result,
                               int& forfeits) -> DeckGame::Points {
      if (!result.forfeit) return static_cast<float>(result.score(side));
      ++forfeits;
      if (first_forfeit.empty()) {
        first_forfeit =
            fmt::format("seed {}: the {} agent {}", seed_of(fixture),
                        result.winner == side ? "opponent's" : "deck's", *result.forfeit);
      }
      return std::nullopt;
    };
    const auto watch = [&](const cardsim::Game& now, cardsim::Move move) {
      const cardsim::PlayerRef player = now.player(side);
      if (now.turn() > 0) note_drawn(player, results_.cards, game);
      if (now.active() == side && move.kind() == cardsim::Move::Kind::play)
        note_played(player.hand()[move.index()].id(), (now.turn() + 1) / 2, results_.cards, game);
    };
    const agents::GameResult whole_deck = play_deck(deck_, fixture, watch);
    game.points = points_of(whole_deck, game.forfeits);
    game.limit = whole_deck.limit;
    if (game.points && fixture.number() < matchups_.impact_games) {
      for (std::size_t card = 0; const cardsim::Deck& deck : decks_without_)
        game.points_without[card++] = points_of(play_deck(deck, fixture, {}), game.impact_forfeits);
    }
    using Ending = arena::GameResult::Ending;
    return {{game.points.value_or(0), game.points ? Ending::normal : Ending::uncounted},
            {game, first_forfeit}};
  }

  void count_details(PlayedPair pair) {
    const DeckGameReport unplayed;
    const auto& [one, first_cause] = pair[0].details;
    const auto& [two, second_cause] = pair.size() > 1 ? pair[1].details : unplayed;
    if (matchups_.keeps_points)
      results_.points[pair[0].fixture.pairing].push_back({one.points, two.points});
    results_.forfeits += one.forfeits + two.forfeits;
    results_.impact_forfeits += one.impact_forfeits + two.impact_forfeits;
    if (results_.first_forfeit.empty())
      results_.first_forfeit = first_cause.empty() ? second_cause : first_cause;
    for (const std::optional<cardsim::Limit> limit : {one.limit, two.limit}) {
      if (limit) ++results_.limit_draws[std::string(describe(*limit))];
    }
    for (std::size_t at = 0; CardResults & card : results_.cards) {
      card.impact.add(one.loss_without(at), two.loss_without(at));
      card.drawn.add(one.points_if(one.drawn[at]), two.points_if(two.drawn[at]));
      card.not_drawn.add(one.points_if(!one.drawn[at]), two.points_if(!two.drawn[at]));
      for (const DeckGame* game : {&one, &two}) {
        if (game->points) count_play(card, game->first_played[at]);
      }
      ++at;
    }
  }

  const cardsim::CardPool& cards_;
  const Matchups& matchups_;
  const Pilots& pilots_;
  const cardsim::Deck& deck_;
  std::vector<cardsim::Deck> decks_without_;  ///< One for each of its cards.
  DeckResults results_;
};

Pilots pilots_for(const cardsim::CardPool& cards, const Matchups& matchups) {
  for (const std::size_t count : {matchups.decks.size(), matchups.opponents.size()}) {
    if (count == 0 || count > max_tournament_decks)
      throw InputError("matchups take 1 to {} decks a side, not {}", max_tournament_decks, count);
  }
  if (matchups.mulligan_games > 0 && !matchups.conditions.rules.mulligan)
    throw InputError("there can be no mulligan games without a mulligan");
  const auto pilot = [&](const std::string& agent) {
    if (!matchups.policy || !takes_fitted_policy(agent))
      return agents::parse_agent(agent, cards, matchups.conditions.move_time_limit,
                                 matchups.conditions.known_decks);
    return agent_with_policy(
        agent, *matchups.policy,
        std::make_shared<agents::DeckPrior>(cards, matchups.conditions.known_decks));
  };
  return {pilot(matchups.agent), pilot(matchups.opponent_agent)};
}

}  // namespace

std::optional<arena::Estimate> CardResults::gain() const { return lead_of(drawn, not_drawn); }

bool DeckResults::search_disagrees() const {
  const std::optional<arena::Estimate> lead = lead_of(with_search, overall);
  return lead && (lead->low > 0 || lead->high < 0);
}

bool takes_fitted_policy(std::string_view agent) {
  return agents::plays_by_policy(agent) && !agents::names_policy(agent);
}

void check_matchups(const cardsim::CardPool& cards, const Matchups& matchups) {
  pilots_for(cards, matchups);
}

void check_with_search(const cardsim::CardPool& cards, const Matchups& matchups, int games,
                       std::span<DeckResults> results) {
  Matchups searched = matchups;
  searched.agent = searched.opponent_agent = checking_search;
  searched.impact_games = searched.mulligan_games = 0;
  const int pairs =
      games / 2 / static_cast<int>(std::max<std::size_t>(matchups.opponents.size(), 1));
  searched.conditions.games = std::min(2 * std::max(pairs, 1), matchups.conditions.games);
  const std::vector<DeckResults> second = play_matchups(cards, searched);
  for (std::size_t deck = 0; deck < results.size(); ++deck)
    results[deck].with_search = second.at(deck).overall;
}

std::optional<double> CardResults::played() const {
  if (drawn.games() == 0) return std::nullopt;
  return static_cast<double>(games_played) / drawn.games();
}

std::optional<arena::Estimate> CardResults::turn() const {
  if (games_played == 0) return std::nullopt;
  const auto games = static_cast<double>(games_played);
  double sum = 0;
  double squares = 0;
  for (double turn = 1; const long count : first_played) {
    sum += turn * static_cast<double>(count);
    squares += turn * turn * static_cast<double>(count);
    ++turn;
  }
  // The usual variance counts for one more game, so that a few equal turns claim no certainty.
  constexpr double usual_variance = 9;
  const double mean = sum / games;
  const double reach = 1.96 * std::sqrt(squares - sum * mean + usual_variance) / games;
  return arena::Estimate{mean, std::max(mean - reach, 1.0), mean + reach};
}

std::vector<DeckResults> play_matchups(const cardsim::CardPool& cards, const Matchups& matchups) {
  const Conditions& conditions = matchups.conditions;
  const Pilots pilots = pilots_for(cards, matchups);
  const long plain_games = conditions.games * std::ssize(matchups.opponents);
  const long games_a_deck = plain_games + matchups.mulligan_games * std::ssize(matchups.opponents);
  const Executor executor(conditions.threads);
  std::vector<DeckResults> results;
  results.reserve(matchups.decks.size());
  const auto progress = [&](long played) {
    if (!conditions.progress) return;
    conditions.progress(games_a_deck * std::ssize(results) + played,
                        games_a_deck * std::ssize(matchups.decks));
  };
  for (const cardsim::Deck& deck : matchups.decks) {
    DeckResults result = DeckTrial(cards, matchups, pilots, deck)
                             .run({.games = conditions.games,
                                   .progress = [&](long played, long) { progress(played); }},
                                  executor);
    if (matchups.mulligan_games > 0) {
      measure_mulligans(
          cards, matchups, pilots, deck, executor,
          [&](long hands) { progress(plain_games + hands); }, result.cards);
    }
    results.push_back(std::move(result));
  }
  return results;
}

}  // namespace evocard::cardplay
