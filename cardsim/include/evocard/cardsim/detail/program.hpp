#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "evocard/cardsim/cards.hpp"
#include "evocard/cardsim/detail/characters.hpp"
#include "evocard/cardsim/detail/traits.hpp"

// What card files compile to. docs/cards.md says what each operation means.
namespace evocard::cardsim::detail {

/// Consecutive elements of one of the Program's tables.
struct Slice {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

template <class T>
std::span<const T> slice(const std::vector<T>& table, Slice run) {
  return {table.data() + run.first, run.count};
}

/// The characters that an ability can call by name.
enum class Anchor : std::uint8_t { anyone, self, target, it };

struct Test {
  enum class Kind : std::uint8_t {
    trait,
    anchor,
    adjacent,
    damaged,
    dying,
    attack_up_to,
    attack_from,
    card
  };
  Kind kind;
  bool negated;
  int argument;
};

struct Selector {
  Characters among = nobody;  ///< With side 0 as the friendly one.
  Anchor anchor = Anchor::anyone;
  std::uint8_t at_random = 0;  ///< How many to pick; 0 takes all.
  bool helps = false;          ///< A random pick may then fall on the dying.
  Slice tests;
};

/// What is either true or false of a card, beside its traits.
enum class Tag : std::uint8_t {
  minion,
  spell,
  weapon,
  hero,
  power,
  enchantment,
  secret,
  legendary,
  overload,
  odd_cost,
  even_cost,
  first_class,  // HeroClass::neutral; the other classes follow.
};
using TagSet = std::uint32_t;
constexpr TagSet bit(Tag tag) { return TagSet{1} << static_cast<int>(tag); }
constexpr TagSet class_tag(HeroClass hero_class) {
  return bit(Tag::first_class) << static_cast<int>(hero_class);
}

struct CardFilter {
  enum class Classes : std::uint8_t { any, usable, enemy, foreign };
  TraitSet all_traits = 0;
  TraitSet no_traits = 0;
  TagSet all_tags = 0;
  TagSet no_tags = bit(Tag::power);
  int cost = -1;
  CardId card = CardId::none;
  Classes classes = Classes::any;
  bool at_random = false;
  bool operator==(const CardFilter&) const = default;
};

/// Where an effect gets a card.
struct Source {
  enum class Zone : std::uint8_t {
    listed,
    missing,
    deck,
    hand,
    graveyard,
    died_this_turn,
    current_card,
    copy
  };
  Zone zone = Zone::listed;
  bool of_enemy = false;
  bool takes = false;
  CardId fallback = CardId::none;
  CardFilter filter;
  Selector original;
  /// The listed cards for each class: the enemy's if the filter asks for that, else the owner's.
  std::array<Slice, class_count> lists;
};

using ValueId = std::uint32_t;

struct Value {
  enum class Op : std::uint8_t {
    constant,
    // Of the values `left` and `right`.
    add,
    subtract,
    multiply,
    less,
    less_or_equal,
    equal,
    both,
    either,
    between,
    // Of `who`, or of the source `left`.
    count,
    attack,
    health,
    damage_taken,
    count_cards,
    // Of the player.
    armor,
    mana,
    crystals,
    weapon,
    weapon_attack,
    durability,
    secrets,
    played,
    minions_played,
    totems_summoned,
    spell_damage,
    free_slots,
    duplicates,
    your_turn,
    has_power,
    wins_joust,
    // Of the event.
    amount,
    card_cost,
  };
  Op op = Op::constant;
  bool of_enemy = false;
  int number = 0;
  ValueId left = 0;
  ValueId right = 0;
  Selector who;
};
/// The first two values of every program, so that absent amounts and conditions need no flag.
constexpr ValueId zero = 0;
constexpr ValueId always = 1;

enum class Op : std::uint8_t {
  // Control.
  branch,
  repeat,
  each,
  as_enemy,
  // On characters.
  damage,
  missiles,
  strike,
  heal,
  destroy,
  silence,
  buff,
  give,
  remove,
  set_attack,
  double_attack,
  set_health,
  set_remaining_health,
  swap_stats,
  add_spell_damage,
  bounce,
  banish,
  steal,
  transform,
  take_form,
  grant,
  swap_with_hand,
  // With cards.
  summon,
  summon_jade,
  draw,
  add_to_hand,
  shuffle_in,
  discard,
  buff_hand,
  reprice,
  offer,
  look_at_top,
  // On the player.
  armor,
  equip,
  buff_weapon,
  destroy_weapon,
  destroy_secrets,
  gain_mana,
  gain_crystals,
  gain_empty_crystals,
  lose_crystals,
  replace_power,
  reprice_power,
  replace_hero,
  // On what is happening.
  expire,
  redirect,
  counter,
  // In auras only.
  change_cost,
  set_cost,
};

enum class Duration : std::uint8_t { lasting, this_turn, until_next_turn };
enum class Place : std::uint8_t { right, left, far_right };

struct Effect {
  Op op = Op::branch;
  Duration duration = Duration::lasting;
  Place place = Place::right;
  std::uint8_t offer_kind = 0;
  ValueId first = zero;
  ValueId second = zero;
  Selector who;
  Selector whom;
  Slice sources;
  Slice body;
  Slice otherwise;
  std::uint32_t followers = 0;  ///< How many effects come after it in its block.
  TraitSet keywords = 0;
  CardFilter filter;
  CardId enchantment = CardId::none;
};

/// What a secret needs of the character that its event is about. Without that it is not spent.
enum class Need : std::uint8_t {
  nothing,
  to_copy,    ///< It is not dying, or has been set aside.
  to_act_on,  ///< It is in play, and not a dying minion.
  to_mend,    ///< It is in play. The secret changes its Health, which may save it.
};

/// A trigger, a deathrattle or one effect of an aura.
struct Ability {
  Trait event = Trait::deathrattle;
  bool for_enemy = false;
  bool from_deck = false;
  bool checks_object = false;
  bool checks_card = false;
  /// An aura that buffs its own minion while that is damaged. It is an enchantment from the wound
  /// on, so unlike other auras it lies under a later one.
  bool is_enrage = false;
  Need need = Need::nothing;
  ValueId condition = always;
  Selector subject;
  Selector object;
  CardFilter card;
  Slice effects;
};

/// One way to play a card: its only one, its Combo, or an option of Choose One.
struct Mode {
  Selector target;
  ValueId needs = always;
  ValueId condition = always;
  Slice effects;
  Intent intent = Intent::unknown;
  bool is_battlecry = false;
  bool is_combo = false;
};
constexpr int max_modes = max_options;

/// When a card that is paid for can be played, if that is simple.
enum class Listing : std::uint8_t { freely, with_room, on_plain_targets, in_general };

/// What the rules need of a card.
struct alignas(64) Rules {
  TraitSet traits = 0;
  TraitSet deck_listeners = 0;
  Slice modes;
  Slice abilities;
  TagSet tags = 0;
  ValueId discount = zero;
  std::int16_t cost = 0;
  std::int16_t attack = 0;
  std::int16_t health = 0;
  CardType type = CardType::spell;
  std::uint8_t overload = 0;
  std::uint8_t spell_damage = 0;
  bool choose_one = false;
  bool has_combo = false;
  bool uses_adjacency = false;
  Listing listing = Listing::in_general;
  Characters plain_targets = nobody;

  [[nodiscard]] bool is(Tag tag) const { return (tags & bit(tag)) != 0; }
};

constexpr int max_ingredients = 16;

struct Mixture {
  CardId first;
  CardId second;
  CardId result;
};

struct StartingHero {
  CardId hero = CardId::none;
  CardId power = CardId::none;
};

/// Stand-ins, the first cards of every pool: one that a player may not see, and one of each kind
/// for a card that the pool does not know.
enum class Placeholder : std::uint16_t { none, hidden, secret, minion, spell, weapon, hero, power };
constexpr int placeholder_count = 8;
constexpr CardId card_id(Placeholder blank) { return static_cast<CardId>(blank); }
static_assert(card_id(Placeholder::hidden) == hidden_card);

struct Program {
  std::vector<Rules> rules;
  std::vector<Mode> modes;
  std::vector<Ability> abilities;
  std::vector<Effect> effects;
  std::vector<Value> values;
  std::vector<Test> tests;
  std::vector<Source> sources;
  std::vector<CardId> listed_cards;
  std::vector<Mixture> mixtures;
  std::array<StartingHero, class_count> starting_heroes;
  CardId coin = CardId::none;
  std::vector<CardId> deck_listeners;  ///< The cards that have an ability in the deck.
  bool auras_lower_health = false;

  const Rules& operator[](CardId card) const { return rules[static_cast<std::size_t>(card)]; }

  /// The filter's classes are settled when a source's lists are made, so they are not tested here.
  [[nodiscard]] bool passes(CardId card, const CardFilter& filter) const {
    const Rules& printed = (*this)[card];
    return (printed.tags & (filter.all_tags | filter.no_tags)) == filter.all_tags &&
           (printed.traits & (filter.all_traits | filter.no_traits)) == filter.all_traits &&
           (filter.cost < 0 || filter.cost == printed.cost) &&
           (filter.card == CardId::none || filter.card == card);
  }
};

}  // namespace evocard::cardsim::detail
