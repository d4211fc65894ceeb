#pragma once

#include <array>
#include <cstdint>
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
  std::uint8_t at_random = 0;   ///< How many to pick; 0 takes all.
  bool includes_dying = false;  ///< A random pick may then fall on the dying.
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
};

/// A set of tags from the lowest bit up, and of classes from the highest bit down.
using TagSet = std::uint32_t;
constexpr TagSet bit(Tag tag) { return TagSet{1} << static_cast<int>(tag); }
constexpr TagSet class_tag(HeroClass hero_class) {
  return TagSet{1} << 31 >> static_cast<int>(hero_class);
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

/// When a card that is paid for can be played. Listing moves has a fast path for the simple cases.
enum class Playability : std::uint8_t { freely, with_room, on_plain_targets, in_general };

/// What the rules need of a card.
struct alignas(64) Rules {
  TraitSet traits = 0;
  TraitSet deck_listeners = 0;
  Slice<Mode> modes;
  Slice<Ability> abilities;
  Slice<Aura> auras;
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
  bool fits_heroes = false;  ///< An enchantment whose text allows for a hero as its host.
  Playability playability = Playability::in_general;
  Characters plain_targets = nobody;

  [[nodiscard]] bool is(Tag tag) const { return (tags & bit(tag)) != 0; }
};
static_assert(sizeof(Rules) == 64, "the rules of a card fill one cache line");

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

struct Program {
  Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  std::vector<Rules> rules;
  std::vector<Mode> modes;
  std::vector<Ability> abilities;
  std::vector<Aura> auras;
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
