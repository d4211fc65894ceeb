#include "language/vocabulary.hpp"

namespace evocard::cardsim::language {
namespace {

constexpr TraitSet named_by(std::span<const TraitWord> words) {
  TraitSet traits = 0;
  for (const TraitWord& each : words) traits |= bit(each.trait);
  return traits;
}

constexpr TraitSet named_by(std::span<const EventWord> words) {
  TraitSet traits = 0;
  for (const EventWord& each : words)
    traits |= bit(each.when) | bit(each.after.value_or(each.when));
  return traits;
}

}  // namespace

std::span<const TraitWord> keyword_words() {
  static constexpr auto words = std::to_array<TraitWord>({
      {"taunt", Trait::taunt, "Taunt", true},
      {"charge", Trait::charge, "Charge", true},
      {"rush", Trait::rush, "Rush", true},
      {"divine_shield", Trait::divine_shield, "Divine Shield", true},
      {"windfury", Trait::windfury, "Windfury", true},
      {"stealth", Trait::stealth, "Stealth", true},
      {"poisonous", Trait::poisonous, "Poisonous", true},
      {"lifesteal", Trait::lifesteal, "Lifesteal", true},
      {"immune", Trait::immune, "Immune", true},
      {"frozen", Trait::frozen, "Frozen", true},
      {"elusive", Trait::elusive, "Safe from targeted spells and hero powers", false},
      {"cant_attack", Trait::cant_attack, "Never attacks", false},
      {"cant_attack_heroes", Trait::cant_attack_heroes, "Attacks only minions", false},
      {"freezes", Trait::freezes, "Freezes whatever it damages", false},
      {"unkillable", Trait::unkillable, "Damage leaves it at least 1 Health", false},
      {"short_turns", Trait::short_turns, "Every turn is limited to 15 seconds", false},
      {"double_battlecries", Trait::double_battlecries, "Each of your Battlecries happens twice",
       false},
      {"double_spells", Trait::double_spells,
       "Your spells and hero power hurt and heal twice as much", false},
      {"harmful_healing", Trait::harmful_healing, "Your healing hurts instead", false},
  });
  static_assert(named_by(words) == keyword_traits, "every keyword needs a word");
  return words;
}

std::span<const TraitWord> race_words() {
  static constexpr auto words = std::to_array<TraitWord>({
      {"beast", Trait::beast, "Beast", true},
      {"demon", Trait::demon, "Demon", true},
      {"dragon", Trait::dragon, "Dragon", true},
      {"elemental", Trait::elemental, "Elemental", true},
      {"mech", Trait::mech, "Mech", true},
      {"murloc", Trait::murloc, "Murloc", true},
      {"pirate", Trait::pirate, "Pirate", true},
      {"totem", Trait::totem, "Totem", true},
  });
  static_assert(named_by(words) == race_traits, "every race needs a word");
  return words;
}

std::span<const ValueWord> value_words() {
  using namespace value;
  static constexpr auto words = std::to_array<ValueWord>({
      {"between", Between{}, "{0} to {1}", ""},
      {"attack", Total{CharacterNumber::attack}, "{0'Attack}", ""},
      {"health", Total{CharacterNumber::health}, "{0'Health}", ""},
      {"damage_taken", Total{CharacterNumber::damage_taken}, "{0'missing Health}", ""},
      {"armor", OfPlayer{PlayerNumber::armor}, "your Armor", "you have Armor"},
      {"mana", OfPlayer{PlayerNumber::mana}, "your unspent mana", "you have mana"},
      {"crystals", OfPlayer{PlayerNumber::crystals}, "your number of mana crystals", ""},
      {"weapon", OfPlayer{PlayerNumber::weapon}, "your number of weapons", "you have a weapon"},
      {"weapon_attack", OfPlayer{PlayerNumber::weapon_attack}, "the Attack of your weapon", ""},
      {"durability", OfPlayer{PlayerNumber::durability}, "the Durability of your weapon",
       "your weapon has Durability left"},
      {"secrets", OfPlayer{PlayerNumber::secrets}, "your number of Secrets", "you have a Secret"},
      {"played", OfPlayer{PlayerNumber::played},
       "the number of cards that you have played this turn", "you have played a card this turn"},
      {"minions_played", OfPlayer{PlayerNumber::minions_played},
       "the number of minions that you have played this turn",
       "you have played a minion this turn"},
      {"totems_summoned", OfPlayer{PlayerNumber::totems_summoned},
       "the number of Totems that you have summoned", ""},
      {"spell_damage", OfPlayer{PlayerNumber::spell_damage}, "your Spell Damage",
       "you have Spell Damage"},
      {"free_slots", OfPlayer{PlayerNumber::free_slots}, "your number of free places",
       "you have room for a minion"},
      {"duplicates", OfPlayer{PlayerNumber::duplicates}, "(1 if your deck holds some card twice)",
       "your deck holds some card twice"},
      {"your_turn", OfPlayer{PlayerNumber::your_turn}, "(1 if it is your turn)", "it is your turn"},
      {"has_power", HasPower{}, "(1 if your hero power is {0})", "your hero power is {0}"},
      {"wins_joust", OfPlayer{PlayerNumber::wins_joust}, "(1 if you have won a joust)",
       "a random minion of your deck costs more than one of the other deck"},
      {"amount", EventAmount{}, "that amount", ""},
      {"card_cost", CardCost{}, "that card's cost", ""},
  });
  return words;
}

std::span<const EventWord> event_words() {
  using enum EventWord::Object;
  constexpr TagSet minion = bit(Tag::minion);
  constexpr TagSet spell = bit(Tag::spell);
  constexpr TagSet power = bit(Tag::power);
  static constexpr auto words = std::to_array<EventWord>({
      {"start_turn",
       "starts_turn",
       Trait::turn_start,
       {},
       none,
       "start~ a turn",
       heroes,
       0,
       false,
       false},
      {"end_turn", "ends_turn", Trait::turn_end, {}, none, "end~ a turn", heroes, 0, false, true},
      {"announce", "announces", Trait::cast, {}, card, "announce~", heroes, spell, false, true},
      {"aim_spell_at",
       "aims_spell_at",
       Trait::aim_spell,
       {},
       character,
       "aim~ a spell at",
       heroes,
       spell,
       false,
       true},
      {"play", "plays", Trait::play, Trait::after_play, card, "play~", heroes, playable_types,
       false, true},
      {"arrive", "arrives", Trait::arrive, Trait::after_arrive, none, "arrive~", minions, minion,
       false, false},
      {"aim_at",
       "aims_at",
       Trait::aim_attack,
       {},
       character,
       "set~ out to attack",
       everybody,
       0,
       false,
       true},
      {"attack", "attacks", Trait::attack, Trait::after_attack, character, "attack~", everybody, 0,
       false, true},
      {"take_damage", "takes_damage", Trait::damage, Trait::damage, none, "get~ hurt", everybody, 0,
       true, false},
      {"face_death",
       "faces_death",
       Trait::fatal_damage,
       {},
       none,
       "face~ a fatal hit",
       heroes,
       0,
       true,
       false},
      {"heal", "heals", Trait::heal, Trait::heal, none, "regain~ Health", everybody, 0, true,
       false},
      {"die", "dies", Trait::death, Trait::death, none, "die~", minions, minion, false, false},
      {"discard", "discards", Trait::discard, Trait::discard, card, "discard~", heroes,
       playable_types, false, false},
      {"overload", "overloads", Trait::overload, Trait::overload, none, "Overload~", heroes,
       playable_types | power, true, false},
      {"use_power", "uses_power", Trait::use_power, Trait::use_power, none, "use~ the hero power",
       heroes, power, false, true},
      {"reveal_secret", "reveals_secret", Trait::reveal_secret, Trait::reveal_secret, none,
       "reveal~ a Secret", heroes, spell, false, false},
  });
  static_assert(named_by(words) == traits_of(TraitKind::event), "every event needs a word");
  return words;
}

const EventWord* find_event(const Expr& verb) {
  for (const EventWord& event : event_words()) {
    if (verb.is_word(event.word) || verb.is_word(event.third_person)) return &event;
  }
  return nullptr;
}

const EventWord* find_event(Trait event) {
  for (const EventWord& word : event_words()) {
    if (word.when == event || word.after == event) return &word;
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
  using enum ZoneWord::Zone;
  static constexpr auto words = std::to_array<ZoneWord>({
      {"deck", deck, true, "card", "in your deck"},
      {"hand", hand, true, "card", "in your hand"},
      {"graveyard", graveyard, true, "minion", "in your graveyard"},
      {"died_this_turn", died_this_turn, true, "minion", "of your side that died this turn"},
      {"missing", missing, false, "card", "of a group that you have not got in play"},
      {"that_card", that_card, true, "card", "in question"},
      {"copy", copy, false, "minion", "to copy"},
      {"one_of", list, false, "card", "of a list"},
      {"group", list, false, "card", "of a group"},
  });
  return words;
}

std::span<const TagWord> tag_words() {
  static constexpr auto words = std::to_array<TagWord>({
      {"minion", Tag::minion, "minion", true},
      {"spell", Tag::spell, "spell", true},
      {"weapon", Tag::weapon, "weapon", true},
      {"power", Tag::power, "hero power", true},
      {"secret", Tag::secret, "Secret", true},
      {"legendary", Tag::legendary, "Legendary", false},
      {"overloading", Tag::overload, "Overload", false},
      {"odd_cost", Tag::odd_cost, "odd-cost", false},
      {"even_cost", Tag::even_cost, "even-cost", false},
  });
  static_assert(std::ranges::none_of(
                    words, [](const TagWord& each) { return (bit(each.tag) & class_tags) != 0; }),
                "a TagSet has too few bits");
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

bool names_cards(Words words) { return find_word(zone_words(), words.back()) != nullptr; }

}  // namespace evocard::cardsim::language
