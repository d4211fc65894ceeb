#include "evocard/cardplay/matchups.hpp"

#include <bitset>
#include <cmath>
#include <map>
#include <tuple>

#include "evocard/agents/referee.hpp"
#include "evocard/support/error.hpp"
#include "tournament/blocks.hpp"

namespace evocard::cardplay {
namespace {

/// One game from the side of the deck on trial.
struct DeckGame {
  bool counts = false;
  double points = 0;
  std::bitset<cardsim::max_deck> drawn = {};  ///< By the place in DeckResults::cards.

  [[nodiscard]] std::optional<double> points_if(bool wanted = true) const {
    return counts && wanted ? std::optional(points) : std::nullopt;
  }
};
/// With the cause of its forfeit, if any.
using DeckGameReport = std::tuple<DeckGame, std::string>;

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

/// A pair of games is one seed with the deck in each seat. Pairs go round the opponents in turn.
class DeckTrial {
 public:
  DeckTrial(const cardsim::CardPool& cards, const Matchups& matchups,
            const agents::AgentMaker& maker, const cardsim::Deck& deck)
      : cards_(cards), matchups_(matchups), maker_(maker), deck_(deck) {
    results_.against.resize(matchups.opponents.size());
    results_.cards = distinct_cards(deck);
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
      return std::pair(card.gain().value_or(Estimate{.value = -2}).value, card.card);
    });
    return std::move(results_);
  }

 private:
  [[nodiscard]] long opponent_count() const { return std::ssize(matchups_.opponents); }
  [[nodiscard]] Seed seed_of(long pair) const {
    return derive_seed(matchups_.conditions.seed, pair % opponent_count(), pair / opponent_count());
  }

  [[nodiscard]] DeckGameReport play(long pair, cardsim::Side side) const {
    if (2 * (pair / opponent_count()) + side >= matchups_.conditions.games) return {};
    const cardsim::Deck& opponent = matchups_.opponents[pair % opponent_count()];
    const std::array players{maker_(), maker_()};
    DeckGame played;
    const auto watch = [&](const cardsim::Game& game, cardsim::Move) {
      if (game.turn() > 0) note_drawn(game.state().players[side], results_.cards, played);
    };
    const agents::GameResult result = agents::play_game(
        cards_,
        {{{*players[0], side == 0 ? deck_ : opponent},
          {*players[1], side == 0 ? opponent : deck_}}},
        {.seed = seed_of(pair), .options = matchups_.conditions.rules, .before_move = watch});
    played.counts = !result.forfeit;
    played.points = result.score(side);
    return {played, result.forfeit.value_or("")};
  }

  void count_pair(long pair, const DeckGameReport& first_seat, const DeckGameReport& second_seat) {
    const auto& [one, first_cause] = first_seat;
    const auto& [two, second_cause] = second_seat;
    for (const std::string& cause : {first_cause, second_cause}) {
      if (!cause.empty() && results_.forfeits++ == 0)
        results_.first_forfeit = fmt::format("seed {}: the agent {}", seed_of(pair), cause);
    }
    results_.overall.add(one.points_if(), two.points_if());
    results_.against[pair % opponent_count()].add(one.points_if(), two.points_if());
    for (std::size_t at = 0; CardResults & card : results_.cards) {
      card.drawn.add(one.points_if(one.drawn[at]), two.points_if(two.drawn[at]));
      card.not_drawn.add(one.points_if(!one.drawn[at]), two.points_if(!two.drawn[at]));
      ++at;
    }
  }

  const cardsim::CardPool& cards_;
  const Matchups& matchups_;
  const agents::AgentMaker& maker_;
  const cardsim::Deck& deck_;
  DeckResults results_;
};

}  // namespace

// Newcombe's interval for a difference, from the intervals of its two terms.
std::optional<Estimate> CardResults::gain() const {
  if (drawn.games() == 0 || not_drawn.games() == 0) return std::nullopt;
  const Estimate with = drawn.estimate();
  const Estimate without = not_drawn.estimate();
  const double gain = with.value - without.value;
  return Estimate{gain, gain - std::hypot(with.value - with.low, without.high - without.value),
                  gain + std::hypot(with.high - with.value, without.value - without.low)};
}

std::vector<DeckResults> play_matchups(const cardsim::CardPool& cards, const Matchups& matchups) {
  for (const std::size_t count : {matchups.decks.size(), matchups.opponents.size()}) {
    if (count == 0 || count > max_tournament_decks)
      throw InputError("matchups take 1 to {} decks a side, not {}", max_tournament_decks, count);
  }
  const Conditions& conditions = matchups.conditions;
  const auto maker = agents::parse_agent(matchups.agent, cards, conditions.move_time_limit);
  const long games_a_deck = conditions.games * std::ssize(matchups.opponents);
  Blocks blocks(conditions, games_a_deck * std::ssize(matchups.decks), Blocks::Results::small);
  std::vector<DeckResults> results;
  results.reserve(matchups.decks.size());
  for (const cardsim::Deck& deck : matchups.decks) {
    results.push_back(
        DeckTrial(cards, matchups, maker, deck).run(blocks, games_a_deck * std::ssize(results)));
  }
  return results;
}

}  // namespace evocard::cardplay
