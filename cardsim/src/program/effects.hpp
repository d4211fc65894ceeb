#pragma once

#include <cstdint>
#include <variant>

#include "program/sources.hpp"

namespace evocard::cardsim::detail {

enum class Duration : std::uint8_t { lasting, this_turn, until_next_turn };
enum class Place : std::uint8_t { right, left, far_right };

struct StatChange {
  ValueId attack;
  ValueId health;  ///< For a weapon, its Durability.
};

/// One struct for each word, with its arguments in the order in which a card gives them.
/// docs/cards.md says what each does, and how to add one.
namespace effect {
// clang-format off

// Control.
struct Branch { ValueId condition; Block then; Block otherwise; };
struct Repeat { ValueId times; Block body; };
struct Each { Selector who; Block body; };
struct AsEnemy { Block body; };

// On characters.
struct Damage { Selector who; ValueId amount; };
struct Missiles { Selector who; ValueId count; };
struct Strike { Selector strikers; Selector victims; };
struct Heal { Selector who; ValueId amount; };
struct Destroy { Selector who; };
struct Silence { Selector who; };
struct Freeze { Selector who; };
struct Buff { Selector who; StatChange change; TraitSet keywords; Duration duration; };
struct Give { Selector who; TraitSet keywords; Duration duration; };
struct Remove { Selector who; TraitSet keywords; };
struct SetAttack { Selector who; ValueId amount; };
struct DoubleAttack { Selector who; };
struct SetHealth { Selector who; ValueId amount; };
struct SetRemainingHealth { Selector who; ValueId amount; };
struct SwapStats { Selector who; };
struct AddSpellDamage { Selector who; ValueId amount; };
struct Bounce { Selector who; Block then; };
struct Banish { Selector who; };
struct Steal { Selector who; Duration duration; };
struct Transform { Selector who; SourceId source; };
struct TakeForm { Selector who; SourceId source; };
struct Grant { Selector who; Duration duration; CardId enchantment; };
struct SwapWithHand { Selector who; SourceId source; };

// With cards.
struct Summon { SourceId source; ValueId count; Place place; Block then; };
struct SummonJade { SourceId source; };
struct Draw { ValueId count; Block then; };
struct AddToHand { SourceId source; ValueId count; };
struct ShuffleIn { SourceId source; ValueId count; };
struct Discard { ValueId count; };
struct BuffHand { CardFilter cards; StatChange change; };
struct Reprice { ValueId amount; };

// Offers.
struct Discover { Slice<Source> sources; };
struct ChoosePower { Slice<Source> sources; };
struct ChooseSummon { Slice<Source> sources; };
struct ChooseCast { Slice<Source> sources; };
struct Mix { Slice<Source> sources; };
struct LookAtTop { ValueId count; };

// On the player.
struct Armor { ValueId amount; };
struct Equip { SourceId source; };
struct BuffWeapon { StatChange change; };
struct DestroyWeapon {};
struct DestroySecrets { ValueId count; };
struct GainMana { ValueId amount; };
struct GainCrystals { ValueId count; };
struct GainEmptyCrystals { ValueId count; };
struct LoseCrystals { ValueId count; };
struct ReplacePower { SourceId source; };
struct RepricePower { ValueId amount; };
struct ReplaceHero { SourceId source; };

// On what is happening.
struct Expire {};
struct Redirect { Selector who; };
struct Counter {};

// Only in the text of an aura, which compiles to an Aura.
struct ChangeCost { CardFilter cards; ValueId amount; ValueId least; };
struct SetCost { CardFilter cards; ValueId amount; };

// clang-format on

using Any =
    std::variant<Branch, Repeat, Each, AsEnemy, Damage, Missiles, Strike, Heal, Destroy, Silence,
                 Freeze, Buff, Give, Remove, SetAttack, DoubleAttack, SetHealth, SetRemainingHealth,
                 SwapStats, AddSpellDamage, Bounce, Banish, Steal, Transform, TakeForm, Grant,
                 SwapWithHand, Summon, SummonJade, Draw, AddToHand, ShuffleIn, Discard, BuffHand,
                 Reprice, Discover, ChoosePower, ChooseSummon, ChooseCast, Mix, LookAtTop, Armor,
                 Equip, BuffWeapon, DestroyWeapon, DestroySecrets, GainMana, GainCrystals,
                 GainEmptyCrystals, LoseCrystals, ReplacePower, RepricePower, ReplaceHero, Expire,
                 Redirect, Counter, ChangeCost, SetCost>;

}  // namespace effect

struct Effect {
  effect::Any kind;
  std::uint32_t followers = 0;  ///< How many effects come after it in its block.
};

}  // namespace evocard::cardsim::detail
