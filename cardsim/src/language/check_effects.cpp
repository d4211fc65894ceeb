// Refuses the effects that could not do what their text would say.
#include "language/compiler.hpp"

namespace evocard::cardsim::language {

void Compiler::check_place(const EffectWord& word, int line) const {
  const auto only = [&](bool is_there, std::string_view place) {
    if (!is_there) throw CardError(line, "{} works only {}", word.word, place);
  };
  switch (word.op) {
    case Op::change_cost:
    case Op::set_cost: return only(scope_.is_aura, "in an aura");
    case Op::counter: return only(scope_.event == Trait::cast, "when a spell is announced");
    case Op::redirect:
      return only(scope_.event == Trait::aim_attack || scope_.event == Trait::aim_spell,
                  "in the events aim_at and aim_spell_at");
    case Op::expire: return only(scope_.is_granted, "in an ability that grant gives");
    case Op::reprice: return only(scope_.has_held_card, "in the block of draw or bounce");
    case Op::offer:
    case Op::look_at_top:
      if (scope_.may_ask && scope_.unfinished_blocks >= max_paused_blocks) {
        throw CardError(line, "at most {} blocks can wait for a pick", max_paused_blocks - 1);
      }
      return;
    default: return;
  }
}

void Compiler::check_characters(const EffectWord& word, Effect& effect, int line) const {
  if (is_for_minions(word.op)) {
    if (!(reach(effect.who) & minions))
      throw CardError(line, "{} works only on minions", word.word);
    effect.who.among &= minions;
  }
  if (word.op == Op::steal && !(effect.who.among & Characters::of_side(1)))
    throw CardError(
        line, "friendly minions are yours already; to give one away, write: enemy steal(...)");
  const bool is_one = effect.who.anchor != Anchor::anyone || effect.who.at_random == 1 ||
                      effect.who.among.count() == 1;
  if (word.op == Op::redirect && !is_one)
    throw CardError(line, "redirect needs one character, such as: random enemy minion");
}

void Compiler::check_amounts(const EffectWord& word, const Effect& effect, int line) const {
  using enum Op;
  const Value& amount = program_.values[effect.first];
  const int constant = amount.op == Value::Op::constant ? amount.number : 0;
  constexpr std::array never_negative{
      damage,          missiles,      heal,        set_attack, set_health, set_remaining_health,
      summon,          draw,          add_to_hand, shuffle_in, discard,    look_at_top,
      destroy_secrets, lose_crystals, set_cost};
  if (constant < 0 && std::ranges::count(never_negative, word.op) > 0)
    throw CardError(line, "the amount of {} cannot be negative", word.word);
  if (word.op == look_at_top && constant > max_offer)
    throw CardError(line, "an offer has at most {} cards", max_offer);
  if (word.op == buff && effect.duration != Duration::lasting &&
      (effect.second != zero || effect.duration != Duration::this_turn)) {
    throw CardError(
        line,
        "only Attack can be buffed for a time, and only for this_turn; grant an aura instead");
  }
}

void Compiler::check_cards(const EffectWord& word, Effect& effect, int line) const {
  if (word.op == Op::buff_hand) {
    effect.filter.no_tags |= bit(Tag::spell);
    if ((types_of(effect.filter) & playable_types) == 0)
      throw CardError(line, "only minions and weapons in the hand can be buffed");
  } else if (effect.filter.at_random) {
    throw CardError(line, "an aura cannot be random");
  }
  for (const Source& source : slice(program_.sources, effect.sources)) {
    const bool is_list = source.zone == Source::Zone::listed && source.fallback == CardId::none;
    if ((word.op == Op::summon_jade || word.offer == OfferKind::mix) && !is_list)
      throw CardError(line, "{} needs a list, such as group(NAME)", word.word);
    if (word.offer == OfferKind::summon && source.zone == Source::Zone::copy)
      throw CardError(line, "an offer holds printed cards, so it cannot summon a copy");
  }
}

}  // namespace evocard::cardsim::language
