#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "evocard/cardsim/basics.hpp"
#include "evocard/cardsim/detail/characters.hpp"
#include "evocard/cardsim/detail/held_card.hpp"
#include "evocard/cardsim/detail/piles.hpp"
#include "evocard/cardsim/detail/traits.hpp"
#include "evocard/cardsim/formats.hpp"
#include "evocard/cardsim/limits.hpp"
#include "evocard/support/inline_vector.hpp"

namespace evocard::cardsim::detail {

/// Counts things as they enter play. It orders triggers and deaths, and tells a minion from an
/// earlier one in the same slot. Zero is an empty slot.
using Stamp = std::uint16_t;

template <class T>
using PerSlot = std::array<T, slot_count>;

struct Weapon {
  CardId id = CardId::none;
  Stat attack = 0;
  Stat durability = 0;
  Stamp stamp = 0;
  explicit operator bool() const { return id != CardId::none; }
  bool operator==(const Weapon&) const = default;
};

/// The side at the end of whose turn something expires.
enum class Expiry : std::uint8_t { first_side, second_side, never };

/// What a card put on characters: a secret or a quest on its hero, an enchantment, the abilities
/// of another minion, or a note. One entry serves all the characters that got it at once.
struct Attachment {
  static constexpr int max_repeats = 127;

  CardId id;
  Characters hosts;
  Stamp stamp;
  /// The progress of a quest, the number or the card of a note, or the `amount` of an enchantment.
  /// For a minion's or weapon's card it is a Borrowing.
  std::uint16_t memory;
  std::uint8_t owner : 1;
  std::uint8_t repeats : 7;  ///< How many more equal entries it stands for.
  Expiry expiry;

  bool operator==(const Attachment&) const = default;
};

/// Which abilities of an attached card its hosts have.
enum class Borrowing : std::uint16_t { all, deathrattles };

/// What a player has done in the whole game. These are counted in every game, since a card that
/// asks for one may be generated at any time.
struct Totals {
  Stat jade = 0;
  Stat totems_summoned = 0;
  Stat spells_played = 0;
  Stat spell_mana = 0;
  Stat created_played = 0;
  Stat health_restored = 0;
  Stat power_damage = 0;
  Stat invokes = 0;

  bool operator==(const Totals&) const = default;
};

constexpr void add_to(Stat& total, int amount) {
  const int sum = total + amount;
  total = static_cast<Stat>(sum);
  if (sum > max_stat) [[unlikely]]
    total = max_stat;
}

constexpr void add_to(std::uint8_t& count, int amount) {
  const int sum = count + amount;
  count = static_cast<std::uint8_t>(sum);
  if (sum > 255) [[unlikely]]
    count = 255;
}

struct Player {
  /// The events that cards of the deck listen for from there, and perhaps some that have left it.
  EventSet deck_listeners = 0;
  Row row;
  Weapon weapon;
  Stat aura_weapon_attack = 0;
  Stat aura_spell_damage = 0;
  Stat armor = 0;
  HeldCard power{};
  std::uint8_t power_uses = 0;  ///< Since it was last made ready.
  std::uint8_t power_uses_in_game = 0;
  std::uint8_t overload_in_game = 0;
  std::uint8_t extra_turns = 0;
  bool healed_this_turn = false;
  bool hand_listens = false;  ///< False only if no card of the hand has an ability there.
  HeroClass hero_class = HeroClass::neutral;
  std::uint8_t hand_limit = usual_hand_limit;
  std::uint8_t mana = 0;
  std::uint8_t crystals = 0;
  // The history holds these cards, and nothing marks where a turn begins.
  std::uint8_t played = 0;
  std::uint8_t played_last_turn = 0;
  std::uint8_t deaths_this_turn = 0;
  std::uint8_t minions_played = 0;
  Stat damage_this_turn = 0;
  Stat locked = 0;  ///< It lasts through the opponent's turn, for the cards that ask.
  Stat overload = 0;
  Stat fatigue = 0;
  Totals totals;
  InlineVector<HeldCard, max_hand> hand;
  Piles piles;

  [[nodiscard]] bool hand_is_full() const { return hand.size() >= hand_limit; }

  bool operator==(const Player&) const = default;
};

/// What happens to the card that is picked.
enum class OfferKind : std::uint8_t { to_hand, power, summon, cast, mix, nothing, draw };

/// Where a card on offer still lies, if the pick takes it from there.
enum class TakenFrom : std::uint8_t { nowhere, deck, hand, enemy_deck, enemy_hand };

struct Offer {
  InlineVector<CardId, max_offer> cards;
  std::array<TakenFrom, max_offer> taken_from{};
  std::array<DeckMark, max_offer> marks{};  ///< Of cards that have left a deck for the offer.
  OfferKind kind = OfferKind::to_hand;
  CardId first_ingredient = CardId::none;
  bool operator==(const Offer&) const = default;
};

/// A card on its way from the hand. It outlives a move only while its offer is open.
struct CardInPlay {
  /// For `mode`: the card is in play already, and a trigger of its has made the offer.
  static constexpr std::uint8_t triggered = 255;

  HeldCard card{};
  Stamp started = 0;
  std::uint8_t paid = 0;
  bool was_rightmost = false;
  bool echoes = false;
  std::uint8_t minion = no_slot;
  std::uint8_t target = no_slot;
  std::uint8_t mode = 0;
  std::uint8_t runs_left = 0;
  bool set_aside = false;  ///< Its own text took the minion out of play, without a death.
  bool operator==(const CardInPlay&) const = default;
};

/// A block of a card's text that an offer has interrupted. It goes on after the pick.
struct PausedBlock {
  /// For `repeats_left`: what waits is the offer's own block, which gets the card that is picked.
  static constexpr Stat awaits_card = -1;

  std::uint32_t effect : 24;  ///< The one that was running, as its place in the Program.
  std::uint32_t target : 8;   ///< Of `spell`.
  Stat repeats_left;          ///< If that effect is a `repeat`.
  CardId spell;               ///< The spell that was cast from an offer; none for the card in play.
  bool operator==(const PausedBlock&) const = default;
};
constexpr int max_paused_blocks = 4;

enum class GameStatus : std::uint8_t { first_wins, second_wins, draw, undecided };

/// The keywords that characters have for one reason; padded to a whole number of vectors.
using KeywordLayer = std::array<Characters, (keyword_count + 7) / 8 * 8>;

inline constexpr std::array attack_counts{Trait::attacked, Trait::attacked_twice,
                                          Trait::attacked_thrice, Trait::attacked_four_times};

/// A whole game at one moment. An empty slot has no trait, and zero for every number.
/// A new field, here or in a part, must be listed in src/records/state_fields.hpp for snapshots.
/// If it can change what a move does, the keys of src/game/transposition.cpp need it too.
struct State {
  /// Who has each trait now. For a keyword that is the union of its layers and the auras.
  alignas(16) std::array<Characters, trait_capacity> traits{};
  KeywordLayer lasting_keywords{};
  std::array<KeywordLayer, 2> expiring_keywords{};  ///< By the side whose turn ends them.

  PerSlot<CardId> card{};
  PerSlot<Stamp> stamp{};
  /// Attack with every enchantment applied in order. The next two are the parts of it that will
  /// end, and rules/attack.hpp says why they can stand for the order.
  PerSlot<Stat> own_attack{};
  PerSlot<Stat> attack_this_turn{};
  PerSlot<Stat> attack_while_damaged{};
  PerSlot<Stat> health{};
  PerSlot<Stat> own_max_health{};
  /// What the auras add. These are derived from the board again whenever it changes.
  PerSlot<Stat> aura_attack{};
  PerSlot<Stat> aura_health{};
  PerSlot<Stat> spell_damage{};  ///< A hero's includes that of the weapon.

  std::array<Player, 2> players;
  InlineVector<Attachment, max_attachments> attachments;  ///< In order of play.
  /// The changes that the marks of both decks refer to. Their ids are unused.
  InlineVector<HeldCard, max_changes_in_decks> deck_changes;
  Offer offer;
  CardInPlay in_play;
  InlineVector<PausedBlock, max_paused_blocks> paused;  ///< The innermost first.
  Characters present{};                                 ///< Those that cards can see and touch.
  Characters dormant{};                                 ///< The other minions of the rows.
  Stamp last_stamp = 0;
  std::uint8_t turn = 0;  ///< Counts both players' turns; 0 is the mulligan.
  std::uint8_t turn_limit = 0;
  std::uint8_t moves_this_turn = 0;
  std::uint8_t active = 0;
  Format format = Format::classic;
  GameStatus outcome = GameStatus::undecided;
  std::optional<Limit> limit_reached;  ///< The first one; the outcome is then a draw.
  bool auras_applied = false;
  bool board_changed = false;   ///< Since the auras were last worked out.
  bool keywords_lent = false;   ///< By auras, when they were last worked out.
  bool effects_expire = false;  ///< False only if the end of a turn has nothing to undo.

  Characters& with(Trait trait) { return traits[index(trait)]; }
  [[nodiscard]] Characters with(Trait trait) const { return traits[index(trait)]; }
  [[nodiscard]] bool has(Slot slot, Trait trait) const { return with(trait).has(slot); }
  [[nodiscard]] bool side_has(Side side, Trait trait) const {
    return static_cast<bool>(with(trait) & Characters::of_side(side));
  }
  [[nodiscard]] Characters minions_of(Side side) const {
    return present & minions & Characters::of_side(side);
  }

  [[nodiscard]] int weapon_attack(Side side) const {
    const Player& player = players[side];
    return player.weapon ? std::clamp(player.weapon.attack + player.aura_weapon_attack, 0, max_stat)
                         : 0;
  }
  [[nodiscard]] int attack(Slot slot) const {
    const int attack = own_attack[slot] + aura_attack[slot];
    return std::clamp(slot == hero_of(active) ? attack + weapon_attack(active) : attack, 0,
                      max_stat);
  }
  [[nodiscard]] int max_health(Slot slot) const {
    return std::min(own_max_health[slot] + aura_health[slot], max_stat);
  }
  [[nodiscard]] bool is_dying(Slot slot) const {
    return health[slot] <= 0 || has(slot, Trait::destroyed);
  }
  [[nodiscard]] int total_spell_damage(Side side) const {
    int total = players[side].aura_spell_damage;
    for (int i = 0; i <= max_board; ++i) total += spell_damage[hero_of(side) + i];
    return std::min(total, max_stat);
  }

  /// Minions that came this turn and have nothing that lets them attack at once.
  [[nodiscard]] Characters asleep() const {
    return with(Trait::just_arrived) - (with(Trait::charge) | with(Trait::rush));
  }
  [[nodiscard]] Characters out_of_attacks() const {
    return ((with(Trait::attacked) - with(Trait::windfury)) | with(Trait::attacked_twice)) -
           ((with(Trait::mega_windfury) - with(Trait::attacked_four_times)) |
            with(Trait::tireless));
  }

  [[nodiscard]] int attacks_made(Slot slot) const {
    int count = 0;
    for (const Trait trait : attack_counts) count += has(slot, trait) ? 1 : 0;
    return count;
  }

  void set_attacks_made(Slot slot, int count) {
    for (const Trait trait : attack_counts) {
      with(trait) -= Characters::only(slot);
      if (count-- > 0) with(trait) |= Characters::only(slot);
    }
  }

  bool operator==(const State&) const = default;
};

static_assert(std::is_trivially_copyable_v<State>);
static_assert(sizeof(State) <= 2032, "search copies a state for every move that it tries");

}  // namespace evocard::cardsim::detail
