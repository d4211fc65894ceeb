// Which cards a source could give.
#include "rules/query.hpp"

namespace evocard::cardsim::detail {

std::span<const CardId> Query::listed(const source::Listed& list, Side side) const {
  const HeroClass hero_class = state_.players[list.by_enemy_class ? other(side) : side].hero_class;
  return slice(program_.listed_cards, list.by_class[static_cast<int>(hero_class)]);
}

Candidates Query::candidates(const source::Missing& zone, const Context& context) const {
  Candidates found;
  const Characters in_play = state_.minions_of(context.owner(zone.of_enemy));
  for (const CardId card : slice(program_.listed_cards, zone.group)) {
    bool is_there = false;
    for (const Slot slot : in_play) is_there |= state_.card[slot] == card;
    if (!is_there) found.push_back({card, 0});
  }
  return found;
}

Candidates Query::candidates(const source::Deck& zone, const Context& context) const {
  Candidates found;
  const auto& deck = state_.players[context.owner(zone.of_enemy)].deck;
  for (int place = 0; place < deck.size(); ++place) {
    if (program_.passes(deck[place], zone.filter))
      found.push_back({deck[place], static_cast<std::uint16_t>(place)});
  }
  return found;
}

Candidates Query::candidates(const source::Hand& zone, const Context& context) const {
  Candidates found;
  const auto& hand = state_.players[context.owner(zone.of_enemy)].hand;
  for (int place = 0; place < hand.size(); ++place) {
    if ((zone.of_enemy || place != context.own_hand_index) &&
        program_.passes(hand[place].id, zone.filter))
      found.push_back({hand[place].id, static_cast<std::uint16_t>(place)});
  }
  return found;
}

Candidates Query::candidates(const source::Graveyard& zone, const Context& context) const {
  Candidates found;
  const Player& player = state_.players[context.owner(zone.of_enemy)];
  const int deaths = zone.only_this_turn ? player.deaths_this_turn : player.deaths;
  for (int back = std::min(deaths, graveyard_size); back > 0; --back) {
    const CardId card = player.graveyard[(player.deaths + graveyard_size - back) % graveyard_size];
    if (program_.passes(card, zone.filter)) found.push_back({card, 0});
  }
  return found;
}

Candidates Query::candidates(const source::ThatCard& zone, const Context& context) const {
  Candidates found;
  if (context.card != CardId::none && program_.passes(context.card, zone.filter))
    found.push_back({context.card, 0});
  return found;
}

Candidates Query::candidates(const source::Copy& zone, const Context& context) const {
  Candidates found;
  for (const Slot slot : select(zone.original, context) & minions)
    found.push_back({state_.card[slot], static_cast<std::uint16_t>(slot)});
  return found;
}

}  // namespace evocard::cardsim::detail
