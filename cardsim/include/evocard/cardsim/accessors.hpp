#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "evocard/cardsim/cards.hpp"
#include "evocard/cardsim/detail/program.hpp"
#include "evocard/cardsim/detail/public_traits.hpp"
#include "evocard/cardsim/detail/state.hpp"
#include "evocard/cardsim/slots.hpp"
#include "evocard/support/inline_vector.hpp"

// Read-only references into a game. Each is a few words, is passed by value, and inlines to a
// direct read of the state. Like a std::span, it must not outlive the game that it came from, and
// it shows that game as it is now: after a move, a slot or a place in the hand may hold another
// card. An index or a slot must be in range, and is not checked.
namespace evocard::cardsim {

class GameState;
class PlayerRef;

/// A hero, or a minion on the board. Its stats include enchantments and auras.
class CharacterRef {
 public:
  [[nodiscard]] Slot slot() const { return slot_; }
  [[nodiscard]] Side side() const { return side_of(slot_); }
  [[nodiscard]] bool is_hero() const { return cardsim::is_hero(slot_); }
  /// A minion's place on its board, from 0 at the left. A hero has none.
  [[nodiscard]] int place() const { return state_->players[side()].row.place_of(slot_); }
  /// Greater for a minion that entered play later. Within a turn, it tells a minion from an earlier
  /// one in the same slot.
  [[nodiscard]] int entry_order() const { return state_->stamp[slot_]; }

  [[nodiscard]] CardId id() const { return state_->card[slot_]; }
  [[nodiscard]] const Card& card() const { return (*cards_)[id()]; }

  /// From 0 to max_stat. A hero's includes its weapon's only on its own turn.
  [[nodiscard]] int attack() const { return state_->attack(slot_); }
  /// The Attack without a weapon's, which debuffs may have taken below zero.
  [[nodiscard]] int unclamped_attack() const {
    return state_->own_attack[slot_] + state_->aura_attack[slot_];
  }
  /// A hero's Armor is not included.
  [[nodiscard]] int health() const { return state_->health[slot_]; }
  [[nodiscard]] int max_health() const { return state_->max_health(slot_); }
  [[nodiscard]] int spell_damage() const { return state_->spell_damage[slot_]; }

  [[nodiscard]] bool has(Keyword keyword) const {
    return state_->has(slot_, detail::trait_of(keyword));
  }
  [[nodiscard]] bool is(Race race) const { return state_->has(slot_, detail::trait_of(race)); }
  [[nodiscard]] bool has_deathrattle() const {
    return state_->has(slot_, detail::Trait::deathrattle);
  }
  [[nodiscard]] bool is_silenced() const { return state_->has(slot_, detail::Trait::silenced); }
  /// It entered play this turn, and has neither Charge nor Rush.
  [[nodiscard]] bool is_asleep() const { return state_->asleep().has(slot_); }
  /// It takes a place on the board, but nothing can see or touch it.
  [[nodiscard]] bool is_dormant() const { return state_->dormant.has(slot_); }
  /// How often it has attacked this turn, up to 4.
  [[nodiscard]] int attacks_made() const { return state_->attacks_made(slot_); }
  /// How far it has come towards its card's goal.
  [[nodiscard]] int progress() const;

  /// The abilities that cards have granted it, in order of play: enchantments, and the
  /// minions whose abilities it has gained. Plain buffs are in its stats.
  [[nodiscard]] InlineVector<CardId, max_attachments> enchantments() const {
    InlineVector<CardId, max_attachments> found;
    for (const detail::Attachment& each : state_->attachments) {
      const Card& card = (*cards_)[each.id];
      const bool grants = card.type == CardType::enchantment ? card.granted_by != CardId::none
                                                             : card.type != CardType::spell;
      if (each.hosts.has(slot_) && grants) found.push_back(each.id);
    }
    return found;
  }

 private:
  friend GameState;
  friend PlayerRef;
  friend class Board;
  CharacterRef(const detail::State* state, const CardPool* cards, Slot slot)
      : state_(state), cards_(cards), slot_(slot) {}

  const detail::State* state_;
  const CardPool* cards_;
  Slot slot_;
};

/// A card in a hand, or a hero power.
class HeldCardRef {
 public:
  /// In a view, the opponent's cards are all `hidden_card`.
  [[nodiscard]] CardId id() const { return held_->id; }
  [[nodiscard]] const Card& card() const { return (*cards_)[id()]; }

  /// What it costs to play now, with every aura and discount.
  [[nodiscard]] int cost() const {
    const int printed = detail::program_of(*cards_).least_costs[static_cast<std::size_t>(id())];
    if (printed < 0 || state_->with(detail::Trait::cost_aura)) return cost_under_rules();
    return std::clamp(printed + cost_change(), 0, max_stat);
  }
  /// A minion's or weapon's stats, with the buffs that it got in the hand.
  [[nodiscard]] int attack() const { return detail::clamped(card().attack + attack_change()); }
  [[nodiscard]] int health() const { return detail::clamped(card().health + health_change()); }

  /// How this copy differs from the printed card. Auras are not included.
  [[nodiscard]] int cost_change() const { return held_->cost_change; }
  [[nodiscard]] int attack_change() const { return held_->attack_change; }
  [[nodiscard]] int health_change() const { return held_->health_change; }

  /// Whether that cost is paid with Health, and not with mana.
  [[nodiscard]] bool costs_health() const;
  /// How often it has been upgraded in the hand, or how far it has come towards its goal.
  [[nodiscard]] int progress() const { return held_->progress(); }
  /// It leaves the hand at the end of this turn, as an Echo copy does.
  [[nodiscard]] bool is_temporary() const {
    return held_->is(detail::CardFlag::fleeting) || held_->is(detail::CardFlag::doomed);
  }

  /// Whether both are the same card with the same changes, wherever they are held or came from.
  bool operator==(const HeldCardRef& other) const {
    return held_->id == other.held_->id && held_->without_origin() == other.held_->without_origin();
  }

 private:
  [[nodiscard]] int cost_under_rules() const;

  friend PlayerRef;
  friend class Hand;
  HeldCardRef(const detail::State* state, const CardPool* cards, Side side,
              const detail::HeldCard* held)
      : state_(state), cards_(cards), held_(held), side_(side) {}

  const detail::State* state_;
  const CardPool* cards_;
  const detail::HeldCard* held_;
  Side side_;
};

/// A player's weapon. Without one it converts to false, and its numbers are zero.
class WeaponRef {
 public:
  explicit operator bool() const { return id() != CardId::none; }
  [[nodiscard]] CardId id() const { return state_->players[side_].weapon.id; }
  [[nodiscard]] const Card& card() const { return (*cards_)[id()]; }
  [[nodiscard]] int attack() const { return state_->weapon_attack(side_); }
  [[nodiscard]] int durability() const { return state_->players[side_].weapon.durability; }

 private:
  friend PlayerRef;
  WeaponRef(const detail::State* state, const CardPool* cards, Side side)
      : state_(state), cards_(cards), side_(side) {}

  const detail::State* state_;
  const CardPool* cards_;
  Side side_;
};

/// The forward iterator of a Hand or a Board.
template <class Zone, class Ref>
class ZoneIterator {
 public:
  using value_type = Ref;
  using difference_type = std::ptrdiff_t;

  ZoneIterator() = default;
  ZoneIterator(const Zone& zone, int index) : zone_(zone), index_(index) {}

  Ref operator*() const { return zone_[index_]; }
  ZoneIterator& operator++() {
    ++index_;
    return *this;
  }
  ZoneIterator operator++(int) { return {zone_, index_++}; }
  bool operator==(const ZoneIterator& other) const { return index_ == other.index_; }

 private:
  Zone zone_;
  int index_ = 0;
};

/// A player's hand from left to right. An index is the one that Move::play takes.
class Hand {
 public:
  using Iterator = ZoneIterator<Hand, HeldCardRef>;

  [[nodiscard]] int size() const { return state_->players[side_].hand.size(); }
  [[nodiscard]] bool empty() const { return size() == 0; }
  HeldCardRef operator[](int index) const {
    return {state_, cards_, side_, &state_->players[side_].hand[index]};
  }
  [[nodiscard]] Iterator begin() const { return {*this, 0}; }
  [[nodiscard]] Iterator end() const { return {*this, size()}; }

  /// The index of the leftmost card that equals the one at `index`, which may be that card itself.
  [[nodiscard]] int first_copy_of(int index) const {
    int first = 0;
    while ((*this)[first] != (*this)[index]) ++first;
    return first;
  }

 private:
  friend PlayerRef;
  friend Iterator;
  Hand() = default;
  Hand(const detail::State* state, const CardPool* cards, Side side)
      : state_(state), cards_(cards), side_(side) {}

  const detail::State* state_ = nullptr;
  const CardPool* cards_ = nullptr;
  Side side_ = 0;
};

/// One number for each minion of a board, held in a vector register so that a sum over the board
/// needs no loop. The arithmetic has 16 bits, so a sum is exact up to 32,767 and then wraps.
class MinionStats {
 public:
  MinionStats operator+(MinionStats other) const { return MinionStats(lanes_ + other.lanes_); }
  MinionStats operator-(MinionStats other) const { return MinionStats(lanes_ - other.lanes_); }

  [[nodiscard]] int sum() const {
    Lanes values = lanes_ & ~Lanes{0xFFFF};  // The first lane is the hero's; empty slots are zero.
    values += __builtin_shufflevector(values, values, 4, 5, 6, 7, 4, 5, 6, 7);
    values += __builtin_shufflevector(values, values, 2, 3, 2, 3, 2, 3, 2, 3);
    return static_cast<std::int16_t>(values[0] + values[1]);
  }

 private:
  friend class Board;
  using Lanes [[gnu::vector_size(16)]] = std::uint16_t;

  explicit MinionStats(Lanes lanes) : lanes_(lanes) {}
  MinionStats(const detail::PerSlot<detail::Stat>& stats, Side side) {
    std::memcpy(&lanes_, &stats[hero_of(side)], sizeof(lanes_));
  }

  Lanes lanes_;
};

/// A player's minions from left to right.
class Board {
 public:
  using Iterator = ZoneIterator<Board, CharacterRef>;

  [[nodiscard]] int size() const { return state_->players[side_].row.size(); }
  [[nodiscard]] bool empty() const { return size() == 0; }
  CharacterRef operator[](int place) const {
    return {state_, cards_, state_->players[side_].row[place]};
  }
  [[nodiscard]] Iterator begin() const { return {*this, 0}; }
  [[nodiscard]] Iterator end() const { return {*this, size()}; }

  /// The same minions as a set, without the dormant ones.
  [[nodiscard]] Characters slots() const { return state_->minions_of(side_); }

  /// Each minion's CharacterRef::unclamped_attack().
  [[nodiscard]] MinionStats attack() const {
    return MinionStats(state_->own_attack, side_) + MinionStats(state_->aura_attack, side_);
  }
  /// The part of that which ends with this turn.
  [[nodiscard]] MinionStats temporary_attack() const { return {state_->attack_this_turn, side_}; }
  [[nodiscard]] MinionStats health() const { return {state_->health, side_}; }

 private:
  friend PlayerRef;
  friend Iterator;
  Board() = default;
  Board(const detail::State* state, const CardPool* cards, Side side)
      : state_(state), cards_(cards), side_(side) {}

  const detail::State* state_ = nullptr;
  const CardPool* cards_ = nullptr;
  Side side_ = 0;
};

/// A Quest or a Sidequest in play. Its card has the goal.
struct QuestProgress {
  CardId id;
  int progress;
};

/// One of the two players.
class PlayerRef {
 public:
  [[nodiscard]] Side side() const { return side_; }
  [[nodiscard]] HeroClass hero_class() const { return data().hero_class; }

  [[nodiscard]] CharacterRef hero() const { return {state_, cards_, hero_of(side_)}; }
  [[nodiscard]] int armor() const { return data().armor; }
  [[nodiscard]] WeaponRef weapon() const { return {state_, cards_, side_}; }
  [[nodiscard]] HeldCardRef power() const { return {state_, cards_, side_, &data().power}; }
  /// Whether it has had this turn's use, or both where an aura allows two.
  [[nodiscard]] bool power_used() const {
    return data().power_uses > 0 &&
           (!state_->with(detail::Trait::rule_aura) || is_power_spent_under_rules());
  }

  [[nodiscard]] Board board() const { return {state_, cards_, side_}; }
  [[nodiscard]] Hand hand() const { return {state_, cards_, side_}; }
  /// From the bottom up, so the next draw is last. A view shows no real order.
  [[nodiscard]] std::span<const CardId> deck() const { return data().piles.deck(); }
  [[nodiscard]] int hand_limit() const { return data().hand_limit; }

  /// In order of play. In a view, the opponent's are all one placeholder.
  [[nodiscard]] InlineVector<CardId, max_attachments> secrets() const {
    InlineVector<CardId, max_attachments> found;
    for (const detail::Attachment& each : state_->attachments) {
      if (each.owner == side_ && (*cards_)[each.id].secret) found.push_back(each.id);
    }
    return found;
  }
  /// In order of play.
  [[nodiscard]] InlineVector<QuestProgress, max_attachments> quests() const {
    InlineVector<QuestProgress, max_attachments> found;
    for (const detail::Attachment& each : state_->attachments) {
      if (each.owner == side_ && (*cards_)[each.id].quest) found.push_back({each.id, each.memory});
    }
    return found;
  }
  /// The player's minions that have died, oldest first. In a long game, later deaths of a card may
  /// stand beside its first one.
  [[nodiscard]] InlineVector<CardId, max_deck_and_history> graveyard() const;

  /// The mana that is left to spend; 0 during the opponent's turn.
  [[nodiscard]] int mana() const { return data().mana; }
  [[nodiscard]] int crystals() const { return data().crystals; }
  /// The crystals that Overload has locked in this turn.
  [[nodiscard]] int locked() const { return side_ == state_->active ? data().locked : 0; }
  /// The crystals that it will lock in the player's next turn.
  [[nodiscard]] int overload() const { return data().overload; }
  /// The damage of the player's last draw from an empty deck.
  [[nodiscard]] int fatigue() const { return data().fatigue; }
  [[nodiscard]] int jade_golems_summoned() const { return data().totals.jade; }
  /// How often the player has Invoked Galakrond.
  [[nodiscard]] int invokes() const { return data().totals.invokes; }
  /// How many more turns the player takes in a row, after their present or next one.
  [[nodiscard]] int extra_turns() const { return data().extra_turns; }
  /// What the player's cards have given C'Thun so far.
  [[nodiscard]] int empowered_attack() const;
  [[nodiscard]] int empowered_health() const;
  /// In this turn.
  [[nodiscard]] int cards_played() const { return data().played; }
  /// Of the hero, the weapon and all minions together.
  [[nodiscard]] int spell_damage() const { return state_->total_spell_damage(side_); }

 private:
  [[nodiscard]] bool is_power_spent_under_rules() const;

  friend GameState;
  PlayerRef(const detail::State* state, const CardPool* cards, Side side)
      : state_(state), cards_(cards), side_(side) {}
  [[nodiscard]] const detail::Player& data() const { return state_->players[side_]; }

  const detail::State* state_;
  const CardPool* cards_;
  Side side_;
};

}  // namespace evocard::cardsim
