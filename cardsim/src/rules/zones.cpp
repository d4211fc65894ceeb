// Cards outside the board: decks, hands and weapons.
#include "rules/resolver.hpp"

namespace evocard::cardsim::detail {

/// Up to `count` cards. A list may give the same card again; a zone gives each of its cards once.
ObtainedCards Resolver::obtain(const Source& source, int count, const Context& context) {
  ObtainedCards obtained;
  count = std::min(count, max_deck);
  const auto any_of = [&](int size) { return size == 1 ? 0 : chance_.below(size); };
  if (source.zone == Source::Zone::listed) {
    const std::span<const CardId> cards = query().listed(source, context.side);
    while (obtained.size() < count && !cards.empty()) {
      obtained.push_back({plain(cards[any_of(static_cast<int>(cards.size()))]), no_slot});
    }
  } else if (context.it_is_set_aside && source.original.anchor == Anchor::it &&
             !context[Anchor::it]) {
    while (obtained.size() < count) obtained.push_back({plain(context.card), no_slot});
  } else {
    Player& player = state_.players[source.of_enemy ? other(context.side) : context.side];
    const bool is_copy = source.zone == Source::Zone::copy;
    const bool repeats = is_copy || source.zone == Source::Zone::current_card;
    Candidates left = query().candidates(source, context);
    while (obtained.size() < count && !left.empty()) {
      const int pick = any_of(left.size());
      const int place = repeats ? left[pick] : left.take(pick);
      const bool in_hand = source.zone == Source::Zone::hand;
      const HeldCard card =
          in_hand ? player.hand[place] : plain(query().card_at(source, place, context));
      obtained.push_back({card, is_copy ? place : no_slot});
      if (!source.takes) continue;
      if (in_hand) {
        player.hand.take(place);
      } else {
        player.deck.take(place);
      }
      for (std::uint8_t& later : left) later -= later > place ? 1 : 0;
    }
  }
  while (obtained.size() < count && source.fallback != CardId::none) {
    obtained.push_back({plain(source.fallback), no_slot});
  }
  return obtained;
}

/// Returns the card, even if a full hand burnt it.
CardId Resolver::draw(Side side) {
  Player& player = state_.players[side];
  if (player.deck.empty()) [[unlikely]] {
    player.fatigue = clamped(player.fatigue + 1);
    damage(Characters::only(hero_of(side)), player.fatigue, no_slot);
    return CardId::none;
  }
  const CardId card = player.deck.pop_back();
  if (!player.hand.full()) player.hand.push_back(plain(card));
  return card;
}

/// Cards that have left the hand since may have moved it to the left.
void Resolver::reprice(const HandPlace& place, int amount) {
  auto& hand = state_.players[place.side].hand;
  for (int index = std::min<int>(place.index, hand.size() - 1); index >= 0; --index) {
    if (hand[index].id != place.card) continue;
    hand[index].cost_change = clamped(hand[index].cost_change + amount);
    return;
  }
}

void Resolver::discard(Side side, int count) {
  auto& hand = state_.players[side].hand;
  InlineVector<CardId, max_hand> discarded;
  while (discarded.size() < count && !hand.empty()) {
    const bool takes_all = count - discarded.size() >= hand.size();
    discarded.push_back(hand.take(takes_all ? 0 : chance_.below(hand.size())).id);
  }
  for (const CardId card : discarded) {
    run_own_abilities(Trait::discarded, side, card);
    fire(Trait::discard, {.subject = hero_of(side), .card = card});
  }
}

void Resolver::buff_hand(const Effect& effect, const Context& context) {
  const int attack = value(effect.first, context);
  const int health = value(effect.second, context);
  InlineVector<HeldCard*, max_hand> chosen;
  for (HeldCard& card : state_.players[context.side].hand) {
    if (program_.passes(card.id, effect.filter)) chosen.push_back(&card);
  }
  if (effect.filter.at_random && !chosen.empty()) {
    chosen[0] = chosen[chance_.below(chosen.size())];
    chosen.resize(1);
  }
  for (HeldCard* card : chosen) {
    card->attack_change = clamped(card->attack_change + attack);
    card->health_change = clamped(card->health_change + health);
  }
}

void Resolver::run_with_cards(const Effect& effect, Context& context) {
  if (effect.op == Op::buff_hand) return buff_hand(effect, context);
  const Side side = context.side;
  Player& player = state_.players[side];
  const int amount = value(effect.first, context);
  switch (effect.op) {
    case Op::draw:
      for (int left = amount; left > 0 && spend_step(); --left) {
        const bool fits = !player.hand.full();
        const CardId card = draw(side);
        if (effect.body.count == 0 || card == CardId::none) continue;
        Context inner = context.inner();
        inner.card = card;
        inner.held = {fits ? card : CardId::none, static_cast<std::uint8_t>(side),
                      static_cast<std::uint8_t>(player.hand.size() - 1)};
        run(effect.body, inner);
      }
      return;
    case Op::add_to_hand:
      for (const Obtained& obtained : obtain(source_of(effect), amount, context)) {
        if (!player.hand.full() && is_playable(program_[obtained.card.id].type))
          player.hand.push_back(obtained.card);
      }
      return;
    case Op::shuffle_in:
      for (const Obtained& obtained : obtain(source_of(effect), amount, context)) {
        if (player.deck.full() || !is_playable(program_[obtained.card.id].type)) continue;
        put_in_deck(state_, program_, side, chance_.below(player.deck.size() + 1),
                    obtained.card.id);
      }
      return;
    case Op::discard: return discard(side, amount);
    case Op::reprice: return reprice(context.held, amount);
    default: return;
  }
}

void Resolver::equip(Side side, const HeldCard& weapon) {
  const Rules& rules = program_[weapon.id];
  Player& player = state_.players[side];
  const CardId replaced = player.weapon.id;
  player.weapon = {weapon.id, clamped(rules.attack + weapon.attack_change),
                   clamped(rules.health + weapon.health_change), next_stamp(state_)};
  weapon_destroyed_[side] = false;
  unsettled_ = state_.board_changed = true;
  update_hero_spell_damage(state_, program_, side);
  if ((rules.traits | program_[replaced].traits) == 0) return;
  update_listening(state_, program_, hero_of(side));
  run_own_abilities(Trait::deathrattle, side, replaced);
}

void Resolver::destroy_weapon(Side side) { weapon_destroyed_[side] = unsettled_ = true; }

void Resolver::remove_weapon(Side side) {
  const CardId broken = std::exchange(state_.players[side].weapon, {}).id;
  update_hero_spell_damage(state_, program_, side);
  unsettled_ = state_.board_changed = true;
  if (program_[broken].traits == 0) return;
  update_listening(state_, program_, hero_of(side));
  run_own_abilities(Trait::deathrattle, side, broken);
}

}  // namespace evocard::cardsim::detail
