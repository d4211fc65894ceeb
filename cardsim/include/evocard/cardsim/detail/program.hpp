#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "evocard/cardsim/cards.hpp"
#include "evocard/cardsim/detail/characters.hpp"
#include "evocard/cardsim/detail/traits.hpp"

// What card files compile to. This header has the parts that inline code needs. The vocabulary is
// in cardsim/src/program, so that a new word recompiles nothing outside the simulator.
namespace evocard::cardsim::detail {

struct Ability;
struct Aura;
struct Effect;
struct Source;
struct Test;
struct Value;

/// Consecutive elements of the Program's table of T.
template <class T>
struct Slice {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

template <class T>
std::span<const T> slice(const std::vector<T>& table, Slice<T> part) {
  return {table.data() + part.first, part.count};
}

/// Effects that run one after another.
using Block = Slice<Effect>;

/// A place in Program::values.
enum class ValueId : std::uint32_t {};
/// The first two values of every program, so that absent amounts and conditions need no flag.
constexpr ValueId zero{0};
constexpr ValueId always{1};

/// The characters that an ability can call by name.
enum class Anchor : std::uint8_t { anyone, self, target, it };

/// The characters of `among` that the anchor names and that pass every test.
struct Selector {
  Characters among = nobody;  ///< With side 0 as the friendly one.
  Anchor anchor = Anchor::anyone;
  std::uint8_t at_random = 0;    ///< How many to pick; 0 takes all.
  bool includes_dying = false;   ///< A random pick may then fall on the dying.
  bool is_all_but_self = false;  ///< Its one test is `other`, and it picks nothing at random.
  Slice<Test> tests;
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
  battlecry,
  combo,
  choose_one,
  deathrattle,
  echo,
  repeatable,
  magnetic,
  twinspell,
  quest,  ///< A Sidequest too.
  sidequest,
  casts_when_drawn,
  dormant,
  passive,
  unplayable,
  invokable,
  empowerable,
  keeps_buffs,
  vanilla,       ///< It has nothing but stats, races and keywords.
  unboosted,     ///< Spell Damage does not add to its damage.
  acts_in_hand,  ///< It does something when it is drawn or enters the hand, or while it is there.
  not_classic,
  not_standard,
  // These are true of one copy, and never of a printed card.
  created,
  rightmost,
};

/// A set of tags from the lowest bit up, and of classes from the highest bit down.
using TagSet = std::uint64_t;
constexpr TagSet bit(Tag tag) { return TagSet{1} << static_cast<int>(tag); }
constexpr TagSet class_tag(HeroClass hero_class) {
  return TagSet{1} << 63 >> static_cast<int>(hero_class);
}
constexpr TagSet class_tags = ~(~TagSet{0} >> class_count);

constexpr Tag tag_of(CardType type) {
  switch (type) {
    case CardType::minion: return Tag::minion;
    case CardType::spell: return Tag::spell;
    case CardType::weapon: return Tag::weapon;
    case CardType::hero: return Tag::hero;
    case CardType::power: return Tag::power;
    case CardType::enchantment: break;
  }
  return Tag::enchantment;
}

struct StatRange {
  int least = 0;
  int most = max_stat;

  [[nodiscard]] constexpr bool has(int number) const {
    return std::clamp(number, 0, max_stat) >= least && std::min(number, max_stat) <= most;
  }
  bool operator==(const StatRange&) const = default;
};

/// A card's group, by its place among the groups' names. Zero is none.
enum class GroupId : std::uint16_t { none = 0 };

struct CardFilter {
  enum class Classes : std::uint8_t { any, usable, enemy, foreign, own, of_power };

  TraitSet all_traits = 0;
  TraitSet no_traits = 0;
  TagSet all_tags = 0;
  TagSet no_tags = bit(Tag::power);
  int cost = -1;
  CardId card = CardId::none;
  CardId except = CardId::none;
  GroupId group = GroupId::none;
  bool at_random = false;

  /// Whether any of the rest is set. Those need a game, so Program::passes leaves them out.
  bool needs_game = false;
  Classes classes = Classes::any;
  bool same_as_that_card = false;
  StatRange price = {};  ///< What it costs now, or what was paid for it.
  StatRange attack = {};
  StatRange health = {};
  ValueId exact_price = zero;  ///< `zero` asks for nothing; a constant goes into `price`.
  ValueId most_attack = zero;  ///< The same for `attack`.
  std::optional<CardSet> set = {};

  bool operator==(const CardFilter&) const = default;
};

/// What an aura can change about the rules, for one player. docs/cards.md describes each.
enum class Rule : std::uint8_t {
  both_options,
  aimed_power,
  power_damage,
  double_power,
  power_hits_neighbours,
  double_healing,
  double_deathrattles,
  double_secrets,
  double_summons,
  double_casts,
  double_minion_plays,
  extra_shuffles,
  minions_echo,
  spell_lifesteal,
  keeps_durability,
  second_power_use,
  endless_power,
  no_powers,
  freezing_power,
  free_power_draws,
  power_sharpens,
  double_turn_ends,
  double_hero_damage,
  hero_damage_limit,
  random_targets,
};
constexpr int rule_count = static_cast<int>(Rule::random_targets) + 1;

/// One way to play a card: its only one, its Combo, or an option of Choose One.
struct Mode {
  Selector target;
  ValueId needs = always;
  ValueId condition = always;
  Block effects;
  Intent intent = Intent::unknown;
  bool is_battlecry = false;
  bool is_combo = false;
};
constexpr int max_modes = max_options;

/// When a card that is paid for can be played. Listing moves has a fast path for the first three,
/// which a card never has if its own text can change its cost.
enum class Playability : std::uint8_t { freely, with_room, on_plain_targets, in_general, never };

/// What the rules need of a card. All that a plain play reads is in the first cache line.
struct alignas(64) Rules {
  TraitSet traits = 0;
  TagSet tags = 0;
  Slice<Mode> modes;
  Slice<Ability> abilities;
  ValueId discount = zero;  ///< Never `zero` for a card with a `price_condition`.
  std::int16_t cost = 0;
  std::int16_t attack = 0;
  std::int16_t health = 0;
  Characters plain_targets = nobody;
  CardType type = CardType::spell;
  std::uint8_t overload = 0;
  std::uint8_t spell_damage = 0;
  bool choose_one = false;
  bool has_combo = false;
  Playability playability = Playability::in_general;
  /// One more mode follows `modes`, and replaces them under Rule::both_options or aimed_power.
  bool has_bent_mode = false;
  bool uses_adjacency = false;
  bool fits_heroes = false;   ///< An enchantment whose text allows for a hero as its host.
  bool keeps_amount = false;  ///< An enchantment that reads the `amount` of its making.
  GroupId group = GroupId::none;

  Slice<Aura> auras;
  EventSet deck_listeners = 0;
  EventSet hand_listeners = 0;
  ValueId price_condition = zero;  ///< While it holds, the card costs `price`.
  ValueId price = zero;
  Slice<CardId> choices;        ///< The spells that stand for the options of a Choose One card.
  CardId power = CardId::none;  ///< A hero's.
  CardId twin = CardId::none;   ///< The copy that Twinspell gives.
  std::int16_t armor = 0;
  std::int16_t goal = 0;
  HeroClass hero_class = HeroClass::neutral;
  CardSet set = CardSet::custom;

  [[nodiscard]] bool is(Tag tag) const { return (tags & bit(tag)) != 0; }
  [[nodiscard]] bool has(Trait trait) const { return (traits & bit(trait)) != 0; }
  [[nodiscard]] Slice<Mode> every_mode() const {
    return {modes.first, modes.count + (has_bent_mode ? 1 : 0)};
  }
};
static_assert(sizeof(Rules) == 128);

/// The first format that holds cards with all those tags between them.
constexpr Format first_format_with(TagSet tags) {
  if ((tags & bit(Tag::not_classic)) == 0) return Format::classic;
  return (tags & bit(Tag::not_standard)) == 0 ? Format::standard : Format::wild;
}

/// Enchantments without abilities, with which a character keeps a number or a card.
struct Notes {
  CardId progress = CardId::none;
  CardId card = CardId::none;
  CardId secret_card = CardId::none;
  CardId binder = CardId::none;  ///< These two have the same number on both ends of a bond.
  CardId bound = CardId::none;
  CardId extra_attacks = CardId::none;  ///< Of this turn; the traits do not count them.
  CardId empowered_attack = CardId::none;
  CardId empowered_health = CardId::none;
  CardId empowered_keywords = CardId::none;

  [[nodiscard]] bool holds_card(CardId note) const { return note == card || note == secret_card; }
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

/// The first cards of every pool: one that a player may not see, and one of each kind
/// for a card that the pool does not know.
enum class Placeholder : std::uint16_t { none, hidden, secret, minion, spell, weapon, hero, power };
constexpr int placeholder_count = 8;
constexpr CardId card_id(Placeholder placeholder) { return static_cast<CardId>(placeholder); }
static_assert(card_id(Placeholder::hidden) == hidden_card);
static_assert(card_id(Placeholder::minion) == unknown_minion);

struct Program {
  Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  std::vector<Rules> rules;
  /// By CardId: the cost or, if the card's own text can change that, a number below any cost.
  std::vector<std::int16_t> least_costs;
  std::vector<Mode> modes;
  std::vector<Ability> abilities;
  std::vector<Aura> auras;
  std::vector<Effect> effects;
  std::vector<Value> values;
  std::vector<Test> tests;
  std::vector<Source> sources;
  std::vector<CardId> listed_cards;
  std::vector<Slice<CardId>> lists;
  std::vector<Mixture> mixtures;
  std::array<StartingHero, class_count> starting_heroes;
  CardId coin = CardId::none;
  Notes notes;
  bool auras_lower_health = false;

  const Rules& operator[](CardId card) const { return rules[static_cast<std::size_t>(card)]; }

  /// Whether the printed card passes, if it also has the tags of one copy.
  [[nodiscard]] bool passes(CardId card, const CardFilter& filter, TagSet of_copy = 0) const {
    const Rules& printed = (*this)[card];
    return ((printed.tags | of_copy) & (filter.all_tags | filter.no_tags)) == filter.all_tags &&
           (printed.traits & (filter.all_traits | filter.no_traits)) == filter.all_traits &&
           (filter.cost < 0 || filter.cost == printed.cost) &&
           (filter.card == CardId::none || filter.card == card) && filter.except != card &&
           (filter.group == GroupId::none || filter.group == printed.group);
  }
};

}  // namespace evocard::cardsim::detail
