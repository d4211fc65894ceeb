#include "evocard/cardplay/matchups.hpp"

#include <bitset>
#include <cmath>
#include <map>
#include <tuple>

#include "blocks.hpp"
#include "evocard/agents/referee.hpp"
#include "evocard/support/error.hpp"

namespace evocard::cardplay {
namespace {

/// One game from the side of the deck on trial. Cards go by their place in DeckResults::cards.
struct DeckGame {
  using Points = std::optional<float>;  ///< None for a game that was forfeited or not played.

  Points points;
  std::array<Points, cardsim::max_deck> points_without = {};
  std::bitset<cardsim::max_deck> drawn = {};
  std::bitset<cardsim::max_deck> played = {};
  std::optional<cardsim::Limit> limit = {};
  int forfeits = 0;
  int impact_forfeits = 0;

  [[nodiscard]] std::optional<double> points_if(bool wanted = true) const {
    return wanted ? points : std::nullopt;
  }
  [[nodiscard]] std::optional<double> loss_without(std::size_t card) const {
    const Points without = points_without[card];
    return points && without ? std::optional<double>(*points - *without) : std::nullopt;
  }
};
/// With the cause of its first forfeit, if any.
using DeckGameReport = std::tuple<DeckGame, std::string>;

struct Pilots {
  agents::AgentMaker deck;
  agents::AgentMaker opponents;
};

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
void note_drawn(const cardsim::detail::Player& player, std::span<const CardResults> cards,
                DeckGame& game) {
  for (const auto& held : player.hand) {
    const auto found = std::ranges::find(cards, held.id, &CardResults::card);
    if (found != cards.end() && std::ranges::count(player.deck, held.id) < found->copies)
      game.drawn.set(found - cards.begin());
  }
}

void note_played(cardsim::CardId card, std::span<const CardResults> cards, DeckGame& game) {
  const auto found = std::ranges::find(cards, card, &CardResults::card);
  if (found != cards.end() && game.drawn[found - cards.begin()])
    game.played.set(found - cards.begin());
}

/// A pair of games is one seed with the deck in each seat. Pairs go round the opponents in turn.
class DeckTrial {
 public:
  DeckTrial(const cardsim::CardPool& cards, const Matchups& matchups, const Pilots& pilots,
            const cardsim::Deck& deck)
      : cards_(cards), matchups_(matchups), pilots_(pilots), deck_(deck) {
    results_.against.resize(matchups.opponents.size());
    results_.cards = distinct_cards(deck);
    if (matchups.impact_games == 0) return;
    const cardsim::CardId filler = filler_for(cards, deck);
    // A shuffle moves places, not cards, so under one seed a filler falls where its card did.
    for (const CardResults& card : results_.cards)
      std::ranges::replace(decks_without_.emplace_back(deck).cards, card.card, filler);
  }

  DeckResults run(Blocks& blocks, long games_before) {
    const long end = (matchups_.conditions.games + 1L) / 2 * opponent_count();
    for (long next = 0; next < end;) {
      const auto reports = blocks.play(next, end, games_before + 2 * next,
                                       [&](long pair, int leg) { return play(pair, leg); });
      for (std::size_t at = 0; at < reports.size(); at += 2)
        count_pair(next++, reports[at], reports[at + 1]);
    }
    std::ranges::sort(results_.cards, std::greater(), [](const CardResults& card) {
      return std::pair(card.impact.estimate().value, card.card);
    });
    return std::move(results_);
  }

 private:
  using Watcher = decltype(agents::GameSetup::before_move);

  [[nodiscard]] long opponent_count() const { return std::ssize(matchups_.opponents); }
  [[nodiscard]] Seed seed_of(long pair) const {
    return derive_seed(matchups_.conditions.seed, pair % opponent_count(), pair / opponent_count());
  }

  [[nodiscard]] agents::GameResult play_deck(const cardsim::Deck& deck, long pair,
                                             cardsim::Side side, const Watcher& watch) const {
    const std::array players{pilots_.deck(), pilots_.opponents()};
    const agents::Seat own{*players[0], deck};
    const agents::Seat other{*players[1], matchups_.opponents[pair % opponent_count()]};
    return agents::play_game(
        cards_, {side == 0 ? own : other, side == 0 ? other : own},
        {.seed = seed_of(pair), .options = matchups_.conditions.rules, .before_move = watch});
  }

  /// The game, and then the same game without each card. None of those can be skipped, since an
  /// agent that knows its own list may play otherwise even if the card is never drawn.
  [[nodiscard]] DeckGameReport play(long pair, cardsim::Side side) const {
    const long number = 2 * (pair / opponent_count()) + side;
    if (number >= matchups_.conditions.games) return {};
    DeckGame game;
    std::string first_forfeit;
    const auto points_of = [&](const agents::GameResult& result,
                               int& forfeits) -> DeckGame::Points {
      if (!result.forfeit) return static_cast<float>(result.score(side));
      ++forfeits;
      if (first_forfeit.empty()) {
        first_forfeit =
            fmt::format("seed {}: the {} agent {}", seed_of(pair),
                        result.winner == side ? "opponent's" : "deck's", *result.forfeit);
      }
      return std::nullopt;
    };
    const auto watch = [&](const cardsim::Game& now, cardsim::Move move) {
      const auto& player = now.state().players[side];
      if (now.turn() > 0) note_drawn(player, results_.cards, game);
      if (now.active() == side && move.kind() == cardsim::Move::Kind::play)
        note_played(player.hand[move.index()].id, results_.cards, game);
    };
    const agents::GameResult whole_deck = play_deck(deck_, pair, side, watch);
    game.points = points_of(whole_deck, game.forfeits);
    game.limit = whole_deck.limit;
    if (game.points && number < matchups_.impact_games) {
      for (std::size_t card = 0; const cardsim::Deck& deck : decks_without_)
        game.points_without[card++] =
            points_of(play_deck(deck, pair, side, {}), game.impact_forfeits);
    }
    return {game, first_forfeit};
  }

  void count_pair(long pair, const DeckGameReport& first_seat, const DeckGameReport& second_seat) {
    const auto& [one, first_cause] = first_seat;
    const auto& [two, second_cause] = second_seat;
    results_.forfeits += one.forfeits + two.forfeits;
    results_.impact_forfeits += one.impact_forfeits + two.impact_forfeits;
    if (results_.first_forfeit.empty())
      results_.first_forfeit = first_cause.empty() ? second_cause : first_cause;
    for (const std::optional<cardsim::Limit> limit : {one.limit, two.limit}) {
      if (limit) ++results_.limit_draws[std::string(describe(*limit))];
    }
    results_.overall.add(one.points_if(), two.points_if());
    results_.against[pair % opponent_count()].add(one.points_if(), two.points_if());
    for (std::size_t at = 0; CardResults & card : results_.cards) {
      card.impact.add(one.loss_without(at), two.loss_without(at));
      card.drawn.add(one.points_if(one.drawn[at]), two.points_if(two.drawn[at]));
      card.not_drawn.add(one.points_if(!one.drawn[at]), two.points_if(!two.drawn[at]));
      card.games_played += (one.points && one.played[at]) + (two.points && two.played[at]);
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

}  // namespace

// Newcombe's interval for a difference, from the intervals of its two terms.
std::optional<arena::Estimate> CardResults::gain() const {
  if (drawn.games() == 0 || not_drawn.games() == 0) return std::nullopt;
  const arena::Estimate with = drawn.estimate();
  const arena::Estimate without = not_drawn.estimate();
  const double gain = with.value - without.value;
  return arena::Estimate{gain,
                         gain - std::hypot(with.value - with.low, without.high - without.value),
                         gain + std::hypot(with.high - with.value, without.value - without.low)};
}

std::optional<double> CardResults::played() const {
  if (drawn.games() == 0) return std::nullopt;
  return static_cast<double>(games_played) / drawn.games();
}

std::vector<DeckResults> play_matchups(const cardsim::CardPool& cards, const Matchups& matchups) {
  for (const std::size_t count : {matchups.decks.size(), matchups.opponents.size()}) {
    if (count == 0 || count > max_tournament_decks)
      throw InputError("matchups take 1 to {} decks a side, not {}", max_tournament_decks, count);
  }
  const Conditions& conditions = matchups.conditions;
  const Pilots pilots{
      agents::parse_agent(matchups.agent, cards, conditions.move_time_limit),
      agents::parse_agent(matchups.opponent_agent, cards, conditions.move_time_limit)};
  const long games_a_deck = conditions.games * std::ssize(matchups.opponents);
  Blocks blocks(conditions, games_a_deck * std::ssize(matchups.decks), Blocks::Results::small);
  std::vector<DeckResults> results;
  results.reserve(matchups.decks.size());
  for (const cardsim::Deck& deck : matchups.decks) {
    results.push_back(
        DeckTrial(cards, matchups, pilots, deck).run(blocks, games_a_deck * std::ssize(results)));
  }
  return results;
}

}  // namespace evocard::cardplay
