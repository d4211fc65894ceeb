#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "evocard/cardsim/detail/state.hpp"
#include "evocard/support/text.hpp"

// Every field of the state, under its key in a snapshot. One list both unpacks a struct and names
// its fields, so a field that is missing here does not compile. The lists must be in the structs'
// order. A change to them is a new version of the snapshot, which must still read the old ones.
namespace evocard::cardsim::detail {

void visit_fields(const std::vector<std::string>& keys, auto visit, auto&... fields) {
  auto key = keys.begin();
  (visit((key++)->c_str(), fields), ...);
}

inline std::vector<std::string> field_keys(std::string_view list) {
  std::vector<std::string> keys;
  for (const std::string_view key : split(list, ',')) keys.emplace_back(trim(key));
  return keys;
}

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be put in parentheses.
#define EVOCARD_FIELDS(Type, ...)                                          \
  void for_each_field(Type& whole, auto visit) {                           \
    static const std::vector<std::string> keys = field_keys(#__VA_ARGS__); \
    auto& [__VA_ARGS__] = whole;                                           \
    visit_fields(keys, visit, __VA_ARGS__);                                \
  }
// NOLINTEND(bugprone-macro-parentheses)

EVOCARD_FIELDS(HeldCard, id, cost_change, attack_change, health_change)
EVOCARD_FIELDS(Weapon, id, attack, durability, stamp)
EVOCARD_FIELDS(Attachment, id, hosts, stamp, owner, expiry)
EVOCARD_FIELDS(Player, deck_listeners, row, weapon, aura_weapon_attack, armor, power, power_used,
               hero_class, mana, crystals, played, minions_played, deaths_this_turn, deaths, locked,
               overload, fatigue, jade, totems_summoned, graveyard, hand, deck)
EVOCARD_FIELDS(Offer, cards, taken_from, kind, first_ingredient)
EVOCARD_FIELDS(CardInPlay, id, started, minion, target, mode, runs_left, set_aside)
EVOCARD_FIELDS(State, traits, lasting_keywords, expiring_keywords, card, stamp, own_attack,
               attack_this_turn, attack_while_damaged, health, own_max_health, aura_attack,
               aura_health, spell_damage, players, attachments, offer, in_play, paused, present,
               last_stamp, turn, turn_limit, moves_this_turn, active, outcome, limit_reached,
               auras_applied, board_changed, keywords_lent, effects_expire)

#undef EVOCARD_FIELDS

/// Its first two fields are bit-fields, to which no reference binds, so it visits copies.
void for_each_field(PausedBlock& block, auto visit) {
  auto& [effect_bits, target_bits, repeats_left, spell] = block;
  auto effect = static_cast<int>(effect_bits);
  auto target = static_cast<std::uint8_t>(target_bits);
  static const std::vector<std::string> keys = field_keys("effect, target, repeats_left, spell");
  visit_fields(keys, visit, effect, target, repeats_left, spell);
  effect_bits = effect;
  target_bits = target;
}

}  // namespace evocard::cardsim::detail
