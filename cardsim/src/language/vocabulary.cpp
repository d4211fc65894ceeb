#include "language/vocabulary.hpp"

namespace evocard::cardsim::language {

std::span<const TraitWord> keyword_words() {
  static constexpr auto words = std::to_array<TraitWord>({
      {"taunt", Trait::taunt, "Taunt"},
      {"charge", Trait::charge, "Charge"},
      {"rush", Trait::rush, "Rush"},
      {"divine_shield", Trait::divine_shield, "Divine Shield"},
      {"windfury", Trait::windfury, "Windfury"},
      {"stealth", Trait::stealth, "Stealth"},
      {"poisonous", Trait::poisonous, "Poisonous"},
      {"lifesteal", Trait::lifesteal, "Lifesteal"},
      {"immune", Trait::immune, "Immune"},
      {"frozen", Trait::frozen, "Frozen"},
      {"elusive", Trait::elusive, "Safe from targeted spells and hero powers"},
      {"cant_attack", Trait::cant_attack, "Never attacks"},
      {"cant_attack_heroes", Trait::cant_attack_heroes, "Attacks only minions"},
      {"freezes", Trait::freezes, "Freezes whatever it damages"},
      {"unkillable", Trait::unkillable, "Damage leaves it at least 1 Health"},
      {"short_turns", Trait::short_turns, "Every turn is limited to 15 seconds"},
      {"double_battlecries", Trait::double_battlecries, "Each of your Battlecries happens twice"},
      {"double_spells", Trait::double_spells,
       "Your spells and hero power hurt and heal twice as much"},
      {"harmful_healing", Trait::harmful_healing, "Your healing hurts instead"},
  });
  return words;
}

std::span<const TraitWord> race_words() {
  static constexpr auto words = std::to_array<TraitWord>({
      {"beast", Trait::beast, "Beast"},
      {"demon", Trait::demon, "Demon"},
      {"dragon", Trait::dragon, "Dragon"},
      {"elemental", Trait::elemental, "Elemental"},
      {"mech", Trait::mech, "Mech"},
      {"murloc", Trait::murloc, "Murloc"},
      {"pirate", Trait::pirate, "Pirate"},
      {"totem", Trait::totem, "Totem"},
  });
  return words;
}

std::span<const EffectWord> effect_words() {
  static constexpr auto words = std::to_array<EffectWord>({
      {"damage", Op::damage, "SV", "hit {0} for {1#damage}"},
      {"missiles", Op::missiles, "SV", "fire {1#missile~} of 1 damage, each at {0}"},
      {"strike", Op::strike, "SS", "make {0} hit {1} with its Attack"},
      {"heal", Op::heal, "SV", "heal {0} for {1#Health}"},
      {"destroy", Op::destroy, "S", "destroy {0}"},
      {"silence", Op::silence, "S", "Silence {0}"},
      {"freeze", Op::give, "S", "Freeze {0}"},
      {"buff", Op::buff, "SPktn", "give {0} {1}{2}"},
      {"give", Op::give, "SKtn", "give {0} {1}"},
      {"remove", Op::remove, "SK", "take {1} away from {0}"},
      {"set_attack", Op::set_attack, "SV", "set {0'Attack} to {1}"},
      {"double_attack", Op::double_attack, "S", "double {0'Attack}"},
      {"set_health", Op::set_health, "SV", "set {0'Health} to {1}"},
      {"set_remaining_health", Op::set_remaining_health, "SV", "leave {0} with {1#Health}"},
      {"swap_stats", Op::swap_stats, "S", "exchange {0'Attack and Health}"},
      {"add_spell_damage", Op::add_spell_damage, "SV", "give {0} Spell Damage +{1}"},
      {"bounce", Op::bounce, "S{", "send {0} back to the hand"},
      {"banish", Op::banish, "S", "remove {0} from play"},
      {"steal", Op::steal, "St", "take over {0}"},
      {"transform", Op::transform, "SC", "turn {0} into {1}"},
      {"take_form", Op::take_form, "SC", "turn {0} into {1}, keeping buffs"},
      {"grant", Op::grant, "Stn", "give {0}"},
      {"swap_with_hand", Op::swap_with_hand, "SC", "exchange {0} for {1}"},
      {"summon", Op::summon, "Cv@{", "summon {0}"},
      {"summon_jade", Op::summon_jade, "C", "summon your next Jade Golem"},
      {"draw", Op::draw, "V{", "draw {0#card~}"},
      {"add_to_hand", Op::add_to_hand, "Cv", "get {0}"},
      {"shuffle_in", Op::shuffle_in, "Cv", "shuffle {0} into your deck"},
      {"discard", Op::discard, "V", "discard {0#random card~}"},
      {"buff_hand", Op::buff_hand, "FP", "give {0} in your hand {1}"},
      {"reprice", Op::reprice, "V", "make it cost {0} more|make it cost {0} less"},
      {"discover", Op::offer, "C+", "Discover {0}", OfferKind::to_hand},
      {"choose_power", Op::offer, "C+", "pick a new hero power: {0}", OfferKind::power},
      {"choose_summon", Op::offer, "C+", "summon your pick of {0}", OfferKind::summon},
      {"choose_cast", Op::offer, "C+", "cast your pick of {0}", OfferKind::cast},
      {"mix", Op::offer, "C", "pick two ingredients and get a potion of both", OfferKind::mix},
      {"look_at_top", Op::look_at_top, "V", "keep one of your next {0} cards and lose the others"},
      {"armor", Op::armor, "V", "get {0#Armor}"},
      {"equip", Op::equip, "C", "equip {0}"},
      {"buff_weapon", Op::buff_weapon, "P", "give your weapon {0}"},
      {"destroy_weapon", Op::destroy_weapon, "", "lose your weapon"},
      {"destroy_secrets", Op::destroy_secrets, "V", "lose {0#random Secret~}"},
      {"gain_mana", Op::gain_mana, "V", "get {0#mana} for this turn|lose {0#mana}"},
      {"gain_crystals", Op::gain_crystals, "V", "get {0#full mana crystal~}"},
      {"gain_empty_crystals", Op::gain_empty_crystals, "V", "get {0#empty mana crystal~}"},
      {"lose_crystals", Op::lose_crystals, "V", "lose {0#mana crystal~}"},
      {"replace_power", Op::replace_power, "C", "make {0} your hero power"},
      {"reprice_power", Op::reprice_power, "V",
       "make your hero power cost {0} more|make your hero power cost {0} less"},
      {"replace_hero", Op::replace_hero, "C", "make {0} your hero"},
      {"expire", Op::expire, "", "end this"},
      {"redirect", Op::redirect, "S", "make {0} the new target"},
      {"counter", Op::counter, "", "cancel it"},
      {"change_cost", Op::change_cost, "FVv",
       "you pay {1} more for {0}{2}|you pay {1} less for {0}{2}"},
      {"set_cost", Op::set_cost, "FV", "you pay {1} for {0}"},
  });
  return words;
}

std::span<const ValueWord> value_words() {
  using enum Value::Op;
  static constexpr auto words = std::to_array<ValueWord>({
      {"between", between, "VV", "{0} to {1}", ""},
      {"attack", attack, "S", "{0'Attack}", ""},
      {"health", health, "S", "{0'Health}", ""},
      {"damage_taken", damage_taken, "S", "{0'missing Health}", ""},
      {"armor", armor, "", "your Armor", "you have Armor"},
      {"mana", mana, "", "your unspent mana", "you have mana"},
      {"crystals", crystals, "", "your number of mana crystals", ""},
      {"weapon", weapon, "", "your number of weapons", "you have a weapon"},
      {"weapon_attack", weapon_attack, "", "the Attack of your weapon", ""},
      {"durability", durability, "", "the Durability of your weapon",
       "your weapon has Durability left"},
      {"secrets", secrets, "", "your number of Secrets", "you have a Secret"},
      {"played", played, "", "the number of cards that you have played this turn",
       "you have played a card this turn"},
      {"minions_played", minions_played, "", "the number of minions that you have played this turn",
       "you have played a minion this turn"},
      {"totems_summoned", totems_summoned, "", "the number of Totems that you have summoned", ""},
      {"spell_damage", spell_damage, "", "your Spell Damage", "you have Spell Damage"},
      {"free_slots", free_slots, "", "your number of free places", "you have room for a minion"},
      {"duplicates", duplicates, "", "(1 if your deck holds some card twice)",
       "your deck holds some card twice"},
      {"your_turn", your_turn, "", "(1 if it is your turn)", "it is your turn"},
      {"has_power", has_power, "N", "(1 if your hero power is {0})", "your hero power is {0}"},
      {"wins_joust", wins_joust, "", "(1 if you have won a joust)",
       "a random minion of your deck costs more than one of the other deck"},
      {"amount", amount, "", "that amount", ""},
      {"card_cost", card_cost, "", "that card's cost", ""},
  });
  return words;
}

std::span<const EventWord> event_words() {
  using enum EventWord::Object;
  static constexpr auto words = std::to_array<EventWord>({
      {"start_turn", "starts_turn", Trait::turn_start, {}, none, "start~ a turn", heroes},
      {"end_turn", "ends_turn", Trait::turn_end, {}, none, "end~ a turn", heroes},
      {"announce", "announces", Trait::cast, {}, card, "announce~", heroes},
      {"aim_spell_at", "aims_spell_at", Trait::aim_spell, {}, character, "aim~ a spell at", heroes},
      {"play", "plays", Trait::play, Trait::after_play, card, "play~", heroes},
      {"arrive", "arrives", Trait::arrive, Trait::after_arrive, none, "arrive~", minions},
      {"aim_at", "aims_at", Trait::aim_attack, {}, character, "set~ out to attack", everybody},
      {"attack", "attacks", Trait::attack, Trait::after_attack, character, "attack~", everybody},
      {"take_damage", "takes_damage", Trait::damage, Trait::damage, none, "get~ hurt", everybody},
      {"face_death", "faces_death", Trait::fatal_damage, {}, none, "face~ a fatal hit", heroes},
      {"heal", "heals", Trait::heal, Trait::heal, none, "regain~ Health", everybody},
      {"die", "dies", Trait::death, Trait::death, none, "die~", minions},
      {"discard", "discards", Trait::discard, Trait::discard, card, "discard~", heroes},
      {"overload", "overloads", Trait::overload, Trait::overload, none, "Overload~", heroes},
      {"use_power", "uses_power", Trait::use_power, Trait::use_power, none, "use~ the hero power",
       heroes},
      {"reveal_secret", "reveals_secret", Trait::reveal_secret, Trait::reveal_secret, none,
       "reveal~ a Secret", heroes},
  });
  return words;
}

const EventWord* find_event(const Expr& verb) {
  for (const EventWord& event : event_words()) {
    if (verb.is_word(event.word) || verb.is_word(event.third_person)) return &event;
  }
  return nullptr;
}

std::string known_events() {
  std::string list;
  for (const EventWord& event : event_words())
    list.append(list.empty() ? "" : ", ").append(event.third_person);
  return list;
}

std::span<const ZoneWord> zone_words() {
  using enum Source::Zone;
  static constexpr auto words = std::to_array<ZoneWord>({
      {"deck", deck, "in your deck"},
      {"hand", hand, "in your hand"},
      {"graveyard", graveyard, "in your graveyard"},
      {"died_this_turn", died_this_turn, "of your side that died this turn"},
      {"missing", missing, "of a group that you have not got in play"},
      {"that_card", current_card, "in question"},
      {"copy", copy, "to copy"},
      {"one_of", listed, "of a list"},
      {"group", listed, "of a group"},
  });
  return words;
}

std::span<const TagWord> tag_words() {
  static constexpr auto words = std::to_array<TagWord>({
      {"minion", Tag::minion, "minion"},
      {"spell", Tag::spell, "spell"},
      {"weapon", Tag::weapon, "weapon"},
      {"power", Tag::power, "hero power"},
      {"secret", Tag::secret, "Secret"},
      {"legendary", Tag::legendary, "Legendary"},
      {"overloading", Tag::overload, "Overload"},
      {"odd_cost", Tag::odd_cost, "odd-cost"},
      {"even_cost", Tag::even_cost, "even-cost"},
  });
  return words;
}

std::span<const std::string_view> ability_words() {
  static constexpr auto words = std::to_array<std::string_view>(
      {"cast", "battlecry", "combo", "option", "deathrattle", "when", "after", "aura", "costs_less",
       "when_discarded", "start_of_game"});
  return words;
}

std::span<const std::string_view> character_words() {
  static constexpr auto words = std::to_array<std::string_view>(
      {"friendly", "enemy", "character", "hero", "you", "opponent", "self", "target", "it", "other",
       "adjacent", "damaged", "dying", "attack_up_to", "attack_from", "random"});
  return words;
}

std::string_view singular(std::string_view word) {
  if (word == "enemies") return "enemy";
  if (word == "heroes") return "hero";
  if (!word.ends_with('s')) return word;
  const std::string_view stem = word.substr(0, word.size() - 1);
  const bool is_noun = stem == "character" || stem == "card" ||
                       find_word(race_words(), stem) != nullptr ||
                       find_word(tag_words(), stem) != nullptr;
  return is_noun ? stem : word;
}

bool is_for_minions(Op op) {
  using enum Op;
  constexpr std::array ops{silence, double_attack, swap_stats, add_spell_damage, bounce,
                           banish,  steal,         transform,  take_form,        swap_with_hand};
  return std::ranges::find(ops, op) != ops.end();
}

bool names_cards(Words words) { return find_word(zone_words(), words.back()) != nullptr; }

}  // namespace evocard::cardsim::language
