// The interpreter: control flow, and the effects that need no file of their own.
#include "rules/resolver.hpp"

namespace evocard::cardsim::detail {

void Resolver::run(Slice effects, Context& context) {
  if (++depth_ > max_trigger_depth) stop_at(Limit::nesting);
  for (const Effect& effect : slice(program_.effects, effects)) {
    if (!spend_step()) break;
    run_effect(effect, context);
    if (context.asking == Asking::paused) [[unlikely]] {
      pause(effect, context);
      break;
    }
  }
  --depth_;
  unsettled_ = true;
}

void Resolver::repeat(const Effect& effect, int times, Context& context) {
  while (times-- > 0 && spend_step()) {
    run(effect.body, context);
    if (context.asking != Asking::paused) continue;
    repeats_left_ = times;
    return;
  }
}

void Resolver::run_with_it(Slice effects, Slot it, const Context& context) {
  Context inner = context.inner();
  inner[Anchor::it] = Characters::only(it);
  run(effects, inner);
}

Expiry Resolver::expiry_of(Duration duration, Side side) const {
  if (duration == Duration::lasting) return Expiry::never;
  return static_cast<Expiry>(duration == Duration::this_turn ? state_.active : other(side));
}

void Resolver::run_effect(const Effect& effect, Context& context) {
  const auto who = [&] { return select(effect.who, context); };
  const auto amount = [&] { return value(effect.first, context); };
  switch (effect.op) {
    case Op::branch: return run(amount() > 0 ? effect.body : effect.otherwise, context);
    case Op::repeat: return repeat(effect, amount(), context);
    case Op::each: {
      const Stamp began = state_.last_stamp;
      for (const Slot slot : who())
        run_with_it(effect.body, stayed(slot, began) ? slot : no_slot, context);
      return;
    }
    case Op::as_enemy: {
      Context flipped = context.inner();
      flipped.side = other(context.side);
      flipped.vacated_place = no_place;
      return run(effect.body, flipped);
    }

    case Op::damage: return damage_effect(effect, context);
    case Op::missiles: return missiles(effect, context);
    case Op::strike:
      for (const Slot striker : who())
        damage(select(effect.whom, context), state_.attack(striker), striker);
      return;
    case Op::heal: {
      const Characters patients = who();
      return heal(patients, amount(), context);
    }
    case Op::destroy: return destroy(who());
    case Op::buff: return buff(effect, context);
    case Op::give:
      return give_keywords(state_, who(), effect.keywords,
                           expiry_of(effect.duration, context.side));
    case Op::remove: return remove_keywords(state_, who(), effect.keywords);
    case Op::grant:
      return attach(effect.enchantment, who(), context.side,
                    expiry_of(effect.duration, context.side));
    case Op::expire: return detach(context.attachment, context[Anchor::self]);
    case Op::counter: countered_ = true; return;
    case Op::redirect:
      if (const Characters chosen = who()) aim_ = chosen.first();
      return;

    case Op::silence:
    case Op::set_attack:
    case Op::double_attack:
    case Op::set_health:
    case Op::set_remaining_health:
    case Op::swap_stats:
    case Op::add_spell_damage:
    case Op::bounce:
    case Op::banish:
    case Op::steal:
    case Op::transform:
    case Op::take_form:
    case Op::swap_with_hand: {
      InlineVector<Slot, slot_count> order;
      for (const Slot slot : who()) order.push_back(slot);
      if (order.size() > 1)
        std::ranges::sort(order, {},
                          [&](Slot slot) { return std::pair(state_.stamp[slot], slot); });
      for (const Slot slot : order) {
        if (state_.present.has(slot)) run_on_character(effect, slot, context);
      }
      return;
    }

    case Op::summon:
    case Op::summon_jade: return summon_effect(effect, context);
    case Op::offer: return make_offer(effect, context);
    case Op::look_at_top: return look_at_top(amount(), context);
    case Op::draw:
    case Op::add_to_hand:
    case Op::shuffle_in:
    case Op::discard:
    case Op::buff_hand:
    case Op::reprice: return run_with_cards(effect, context);
    default: return run_on_player(effect, context);
  }
}

void Resolver::replace_hero(Side side, CardId hero) {
  const Slot slot = hero_of(side);
  const Characters who = Characters::only(slot);
  const TraitSet printed = program_[state_.card[slot]].traits;
  remove_keywords(state_, who, (printed & keyword_traits) | bit(Trait::frozen));
  for_each_trait(printed & race_traits, [&](Trait race) { state_.with(race) -= who; });
  state_.attack_this_turn[slot] = state_.attack_while_damaged[slot] = 0;
  state_.players[side].armor = state_.aura_health[slot] = 0;
  print_character(state_, program_, slot, hero);
  update_hero_spell_damage(state_, program_, side);
}

void Resolver::run_on_player(const Effect& effect, Context& context) {
  const Side side = context.side;
  Player& player = state_.players[side];
  const int amount = value(effect.first, context);
  const auto shift = [](std::uint8_t& mana, int by) { mana = std::clamp(mana + by, 0, max_mana); };
  const auto with_card = [&](CardType type, auto use) {
    for (const Obtained& obtained : obtain(source_of(effect), 1, context)) {
      if (program_[obtained.card.id].type == type) use(obtained.card);
    }
  };
  switch (effect.op) {
    case Op::armor: player.armor = clamped(std::max(0, player.armor + amount)); return;
    case Op::equip:
      return with_card(CardType::weapon, [&](const HeldCard& card) { equip(side, card); });
    case Op::buff_weapon:
      if (!player.weapon) return;
      player.weapon.attack = clamped(player.weapon.attack + amount);
      player.weapon.durability = clamped(player.weapon.durability + value(effect.second, context));
      return;
    case Op::destroy_weapon: return destroy_weapon(side);
    case Op::destroy_secrets: {
      InlineVector<Stamp, max_attachments> secrets;
      for (const Attachment& held : state_.attachments) {
        if (held.owner == side && program_[held.id].is(Tag::secret)) secrets.push_back(held.stamp);
      }
      for (int left = amount; left > 0 && !secrets.empty(); --left) {
        detach(secrets.take(chance_.below(secrets.size())));
      }
      return;
    }
    case Op::gain_crystals: shift(player.crystals, amount); [[fallthrough]];
    case Op::gain_mana:
      if (side == state_.active) shift(player.mana, amount);
      return;
    case Op::gain_empty_crystals: return shift(player.crystals, amount);
    case Op::lose_crystals: {
      const int empty = std::max(0, player.crystals - player.mana);
      const int lost = std::clamp<int>(amount, 0, player.crystals);
      shift(player.mana, -std::max(0, lost - empty));
      return shift(player.crystals, -lost);
    }
    case Op::replace_power:
      return with_card(CardType::power, [&](const HeldCard& card) {
        player.power = card;
        player.power_used = false;
      });
    case Op::reprice_power:
      player.power.cost_change = clamped(player.power.cost_change + amount);
      return;
    case Op::replace_hero:
      return with_card(CardType::hero, [&](const HeldCard& card) { replace_hero(side, card.id); });
    default: return;
  }
}

}  // namespace evocard::cardsim::detail
