// Which characters and cards a card's words pick out.
#include "rules/query.hpp"

namespace evocard::cardsim::detail {
namespace {

Characters those(Characters among, auto passes) {
  Characters chosen = nobody;
  for (const Slot slot : among) {
    if (passes(slot)) chosen |= Characters::only(slot);
  }
  return chosen;
}

}  // namespace

Characters Query::passing(const Test& test, Characters among, const Context& context) const {
  const int argument = test.argument;
  switch (test.kind) {
    case Test::Kind::trait: return state_.traits[argument];
    case Test::Kind::anchor: return context.anchors[argument];
    case Test::Kind::adjacent: {
      Characters neighbours = nobody;
      for (const Slot slot : context.anchors[argument] & state_.present & minions) {
        neighbours |= state_.players[side_of(slot)].row.neighbours(slot);
      }
      return neighbours;
    }
    case Test::Kind::damaged:
      return those(among, [&](Slot slot) { return state_.health[slot] < state_.max_health(slot); });
    case Test::Kind::dying: return those(among, [&](Slot slot) { return state_.is_dying(slot); });
    case Test::Kind::attack_up_to:
      return those(among, [&](Slot slot) { return state_.attack(slot) <= argument; });
    case Test::Kind::attack_from:
      return those(among, [&](Slot slot) { return state_.attack(slot) >= argument; });
    case Test::Kind::card:
      return those(among,
                   [&](Slot slot) { return state_.card[slot] == static_cast<CardId>(argument); });
  }
  return nobody;
}

[[gnu::noinline]] Characters Query::narrow(Characters chosen, const Selector& selector,
                                           const Context& context) const {
  for (const Test& test : slice(program_.tests, selector.tests)) {
    const Characters passed = passing(test, chosen, context);
    chosen &= test.negated ? ~passed : passed;
  }
  if (selector.at_random == 0) return chosen;

  // Random harm passes over the dying, so that it is not wasted on them.
  Characters left =
      selector.helps ? chosen : those(chosen, [&](Slot slot) { return !state_.is_dying(slot); });
  if (left.count() <= selector.at_random) return left;
  Characters picked = nobody;
  for (int pick = 0; pick < selector.at_random; ++pick) {
    auto slot = left.begin();
    for (int skip = chance_->below(left.count()); skip > 0; --skip) ++slot;
    picked |= Characters::only(*slot);
    left -= picked;
  }
  return picked;
}

std::span<const CardId> Query::listed(const Source& source, Side side) const {
  if (source.filter.classes == CardFilter::Classes::enemy) side = other(side);
  const auto hero_class = static_cast<int>(state_.players[side].hero_class);
  return slice(program_.listed_cards, source.lists[hero_class]);
}

CardId Query::card_at(const Source& source, int place, const Context& context) const {
  const Player& player = state_.players[source.of_enemy ? other(context.side) : context.side];
  switch (source.zone) {
    case Source::Zone::listed:
    case Source::Zone::missing: return listed(source, context.side)[place];
    case Source::Zone::deck: return player.deck[place];
    case Source::Zone::hand: return player.hand[place].id;
    case Source::Zone::graveyard:
    case Source::Zone::died_this_turn: return player.graveyard[place];
    case Source::Zone::current_card: return context.card;
    case Source::Zone::copy: return state_.card[place];
  }
  return CardId::none;
}

Candidates Query::candidates(const Source& source, const Context& context) const {
  const Side side = source.of_enemy ? other(context.side) : context.side;
  const Player& player = state_.players[side];
  Candidates found;
  const auto consider = [&](int place, CardId card) {
    if (program_.passes(card, source.filter)) found.push_back(place);
  };
  const auto consider_latest_deaths = [&](int count) {
    for (int back = std::min(count, graveyard_size); back > 0; --back) {
      const int place = (player.deaths + graveyard_size - back) % graveyard_size;
      consider(place, player.graveyard[place]);
    }
  };
  switch (source.zone) {
    case Source::Zone::listed: break;
    case Source::Zone::missing: {
      const std::span<const CardId> cards = listed(source, context.side);
      for (int place = 0; place < std::ssize(cards) && !found.full(); ++place) {
        const auto is_it = [&](Slot slot) { return state_.card[slot] == cards[place]; };
        if (!those(state_.minions_of(side), is_it)) found.push_back(place);
      }
      break;
    }
    case Source::Zone::deck:
      for (int place = 0; place < player.deck.size(); ++place) consider(place, player.deck[place]);
      break;
    case Source::Zone::hand:
      for (int place = 0; place < player.hand.size(); ++place) {
        if (source.of_enemy || place != context.own_hand_index)
          consider(place, player.hand[place].id);
      }
      break;
    case Source::Zone::graveyard: consider_latest_deaths(player.deaths); break;
    case Source::Zone::died_this_turn: consider_latest_deaths(player.deaths_this_turn); break;
    case Source::Zone::current_card:
      if (context.card != CardId::none) consider(0, context.card);
      break;
    case Source::Zone::copy:
      for (const Slot slot : select(source.original, context) & minions) found.push_back(slot);
      break;
  }
  return found;
}

}  // namespace evocard::cardsim::detail
