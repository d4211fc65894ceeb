#pragma once

#include <algorithm>
#include <cstdint>

#include "rules/attachments.hpp"
#include "rules/weapons.hpp"
#include "rules/zones.hpp"

// Effects on a player's hero, weapon, secrets, mana and hero power.
namespace evocard::cardsim::detail {

inline void shift_mana(std::uint8_t& mana, int by) { mana = std::clamp(mana + by, 0, max_mana); }

/// Calls `use` with a card of the source, if it gives one of that type.
void with_card(Resolver& resolver, SourceId source, CardType type, const Context& context,
               auto use) {
  for (const Obtained& obtained : obtain(resolver, source, 1, context)) {
    if (resolver.program[obtained.card.id].type == type) use(obtained.card);
  }
}

inline void replace_hero(Resolver& resolver, Side side, CardId hero) {
  State& state = resolver.state;
  const Program& program = resolver.program;
  const Slot slot = hero_of(side);
  const Characters who = Characters::only(slot);
  const TraitSet printed = program[state.card[slot]].traits;
  remove_keywords(state, who, (printed & keyword_traits) | bit(Trait::frozen));
  for_each_trait(printed & race_traits, [&](Trait race) { state.with(race) -= who; });
  state.attack_this_turn[slot] = state.attack_while_damaged[slot] = 0;
  state.players[side].armor = state.aura_health[slot] = 0;
  print_character(state, program, slot, hero);
  update_hero_spell_damage(state, program, side);
}

inline void perform(Resolver& resolver, const effect::Armor& effect, const Context& context) {
  Player& player = resolver.state.players[context.side];
  player.armor = clamped(std::max(0, player.armor + resolver.value(effect.amount, context)));
}

inline void perform(Resolver& resolver, const effect::Equip& effect, const Context& context) {
  with_card(resolver, effect.source, CardType::weapon, context,
            [&](const HeldCard& card) { equip(resolver, context.side, card); });
}

inline void perform(Resolver& resolver, const effect::BuffWeapon& effect, const Context& context) {
  Weapon& weapon = resolver.state.players[context.side].weapon;
  const int attack = resolver.value(effect.change.attack, context);
  if (!weapon) return;
  weapon.attack = clamped(weapon.attack + attack);
  weapon.durability = clamped(weapon.durability + resolver.value(effect.change.health, context));
}

inline void perform(Resolver& resolver, const effect::DestroyWeapon& /*effect*/,
                    const Context& context) {
  resolver.destroy_weapon(context.side);
}

inline void perform(Resolver& resolver, const effect::DestroySecrets& effect,
                    const Context& context) {
  InlineVector<Stamp, max_attachments> secrets;
  for (const Attachment& held : resolver.state.attachments) {
    if (held.owner == context.side && resolver.program[held.id].is(Tag::secret))
      secrets.push_back(held.stamp);
  }
  for (int left = resolver.value(effect.count, context); left > 0 && !secrets.empty(); --left)
    detach(resolver, secrets.take(resolver.chance.below(secrets.size())));
}

inline void perform(Resolver& resolver, const effect::GainMana& effect, const Context& context) {
  const int amount = resolver.value(effect.amount, context);
  if (context.side == resolver.state.active) shift_mana(resolver.mover().mana, amount);
}

inline void perform(Resolver& resolver, const effect::GainCrystals& effect,
                    const Context& context) {
  Player& player = resolver.state.players[context.side];
  const int count = resolver.value(effect.count, context);
  shift_mana(player.crystals, count);
  if (context.side == resolver.state.active) shift_mana(player.mana, count);
}

inline void perform(Resolver& resolver, const effect::GainEmptyCrystals& effect,
                    const Context& context) {
  shift_mana(resolver.state.players[context.side].crystals, resolver.value(effect.count, context));
}

inline void perform(Resolver& resolver, const effect::LoseCrystals& effect,
                    const Context& context) {
  Player& player = resolver.state.players[context.side];
  const int empty = std::max(0, player.crystals - player.mana);
  const int lost = std::clamp<int>(resolver.value(effect.count, context), 0, player.crystals);
  shift_mana(player.mana, -std::max(0, lost - empty));
  shift_mana(player.crystals, -lost);
}

inline void perform(Resolver& resolver, const effect::ReplacePower& effect,
                    const Context& context) {
  Player& player = resolver.state.players[context.side];
  with_card(resolver, effect.source, CardType::power, context, [&](const HeldCard& card) {
    player.power = card;
    player.power_used = false;
  });
}

inline void perform(Resolver& resolver, const effect::RepricePower& effect,
                    const Context& context) {
  HeldCard& power = resolver.state.players[context.side].power;
  power.cost_change = clamped(power.cost_change + resolver.value(effect.amount, context));
}

inline void perform(Resolver& resolver, const effect::ReplaceHero& effect, const Context& context) {
  with_card(resolver, effect.source, CardType::hero, context,
            [&](const HeldCard& card) { replace_hero(resolver, context.side, card.id); });
}

}  // namespace evocard::cardsim::detail
