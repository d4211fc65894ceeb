// Refuses the effects that could not do what their text would say.
#include "language/compiler.hpp"

namespace evocard::cardsim::language {
namespace {
namespace effect_checks {

using namespace effect;

/// What each effect demands beyond the kinds of its operands.
struct Checker {
  const Program& program;
  int line;

  void operator()(const Steal& steal) const {
    if (!(steal.who.among & Characters::of_side(1)))
      throw CardError(
          line, "friendly minions are yours already; to give one away, write: enemy steal(...)");
  }

  void operator()(const Redirect& redirect) const {
    const Selector& who = redirect.who;
    if (who.anchor == Anchor::anyone && who.at_random != 1 && who.among.count() != 1)
      throw CardError(line, "redirect needs one character, such as: random enemy minion");
  }

  void operator()(const LookAtTop& look) const {
    if (constant_at(program, look.count).value_or(0) > max_offer)
      throw CardError(line, "an offer has at most {} cards", max_offer);
  }

  void operator()(const Buff& buff) const {
    if (buff.duration == Duration::lasting) return;
    if (buff.change.health != zero || buff.duration != Duration::this_turn)
      throw CardError(
          line,
          "only Attack can be buffed for a time, and only for this_turn; grant an aura instead");
  }

  void operator()(BuffHand& buff) const {
    buff.cards.no_tags |= bit(Tag::spell);
    if ((types_of(buff.cards) & playable_types) == 0)
      throw CardError(line, "only minions and weapons in the hand can be buffed");
  }

  void operator()(const ChooseSummon& choice) const {
    for (const Source& source : slice(program.sources, choice.sources)) {
      if (std::holds_alternative<source::Copy>(source.kind))
        throw CardError(line, "an offer holds printed cards, so it cannot summon a copy");
    }
  }

  void operator()(const OneOf<ChangeCost, SetCost> auto& change) const {
    if (change.cards.at_random) throw CardError(line, "an aura cannot be random");
  }

  /// These work with any operands of the right kinds.
  void operator()(
      const OneOf<Branch, Repeat, Each, AsEnemy, Damage, Missiles, Strike, Heal, Destroy, Silence,
                  Freeze, Give, Remove, SetAttack, DoubleAttack, SetHealth, SetRemainingHealth,
                  SwapStats, AddSpellDamage, Bounce, Banish, Transform, TakeForm, Grant,
                  SwapWithHand, Summon, SummonJade, Draw, AddToHand, ShuffleIn, Discard, Reprice,
                  Discover, ChoosePower, ChooseCast, Mix, Armor, Equip, BuffWeapon, DestroyWeapon,
                  DestroySecrets, GainMana, GainCrystals, GainEmptyCrystals, LoseCrystals,
                  ReplacePower, RepricePower, ReplaceHero, Expire, Counter> auto& /*effect*/)
      const {}
};

}  // namespace effect_checks
}  // namespace

void Compiler::check_setting(const EffectWord& word, int line) const {
  const auto only = [&](bool is_there, std::string_view place) {
    if (!is_there) throw CardError(line, "{} works only {}", word.word, place);
  };
  switch (word.setting) {
    case Setting::anywhere: return;
    case Setting::aura: return only(scope_.is_aura, "in an aura");
    case Setting::announced_spell:
      return only(scope_.event == Trait::cast, "when a spell is announced");
    case Setting::aimed_attack_or_spell:
      return only(scope_.event == Trait::aim_attack || scope_.event == Trait::aim_spell,
                  "in the events aim_at and aim_spell_at");
    case Setting::granted_ability: return only(scope_.is_granted, "in an ability that grant gives");
    case Setting::held_card_block:
      return only(scope_.has_held_card, "in the block of draw or bounce");
    case Setting::offer:
      if (scope_.may_ask && scope_.unfinished_blocks >= max_paused_blocks)
        throw CardError(line, "at most {} blocks can wait for a pick", max_paused_blocks - 1);
      return;
  }
}

void Compiler::check_effect(Effect& effect, int line) const {
  std::visit(effect_checks::Checker{program_, line}, effect.kind);
}

}  // namespace evocard::cardsim::language
