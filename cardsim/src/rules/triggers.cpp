// Who hears an event, and in what order.
#include "rules/resolver.hpp"

namespace evocard::cardsim::detail {

[[gnu::flatten]] void Resolver::gather(Trait kind, const Event& event, Characters hosts,
                                       Triggers& triggers) {
  if (!hosts) return;
  query().for_each_ability(kind, hosts, [&](const Ability& ability, const Origin& origin) {
    if (origin.kind == Origin::Kind::secret && origin.side == state_.active &&
        kind != Trait::turn_start)
      return;
    if (origin.stamp > event.began && origin.kind != Origin::Kind::deck) return;
    if (ability.checks_card && !program_.passes(event.card, ability.card)) return;
    const Context context = Query::context_of(origin);
    if (!select(ability.subject, context).has(event.subject)) return;
    if (ability.checks_object && !select(ability.object, context).has(event.object)) return;
    if (triggers.full()) return stop_at(Limit::triggers_on_one_event);
    int place = triggers.size();
    triggers.push_back({&ability, origin});
    for (; place > 0 && triggers[place - 1].origin.stamp > origin.stamp; --place) {
      std::swap(triggers[place - 1], triggers[place]);
    }
  });
}

/// The queue is fixed when the event happens, but an earlier trigger may remove a later one.
bool Resolver::still_listens(const Origin& origin) const {
  switch (origin.kind) {
    case Origin::Kind::minion:
      return state_.stamp[origin.host] == origin.stamp && state_.card[origin.host] == origin.card &&
             !state_.has(origin.host, Trait::silenced);
    case Origin::Kind::weapon: return state_.players[origin.side].weapon.stamp == origin.stamp;
    case Origin::Kind::deck:
      return std::ranges::count(state_.players[origin.side].deck, origin.card) > 0;
    case Origin::Kind::enchantment:
    case Origin::Kind::secret:
      return std::ranges::any_of(state_.attachments, [&](const Attachment& attachment) {
        return attachment.stamp == origin.stamp && attachment.hosts.has(origin.host);
      });
  }
  return false;
}

void Resolver::dispatch(Trait kind, const Event& event, Characters hosts) {
  Triggers triggers;
  gather(kind, event, hosts, triggers);
  if (triggers.empty()) return;
  const Stamp happened = state_.last_stamp;
  for (const Trigger& trigger : triggers) {
    const Origin& origin = trigger.origin;
    auto copies = origin.kind == Origin::Kind::deck
                      ? std::ranges::count(state_.players[origin.side].deck, origin.card)
                      : 1;
    for (; copies > 0 && still_listens(origin); --copies) {
      Context context = Query::context_of(origin);
      if (stayed(event.it, happened)) context[Anchor::it] = Characters::only(event.it);
      if (stayed(event.object, happened)) context[Anchor::target] = Characters::only(event.object);
      context.card = event.card;
      context.amount = event.amount;
      context.it_is_set_aside = event.it_is_set_aside;
      run_trigger(trigger, context);
    }
  }
}

bool Resolver::is_met(Need need, const Context& context) const {
  if (need == Need::nothing) return true;
  const Slot it = context[Anchor::it].first();
  if (it == no_slot) return need == Need::to_copy && context.it_is_set_aside;
  return need == Need::to_mend || is_hero(it) || !state_.is_dying(it);
}

void Resolver::run_trigger(const Trigger& trigger, Context& context) {
  const Origin& origin = trigger.origin;
  const bool is_secret = origin.kind == Origin::Kind::secret;
  if (is_secret && !is_met(trigger.ability->need, context)) return;
  if (!query().holds(trigger.ability->condition, context)) return;
  if (is_secret) {
    detach(origin.stamp);
    context.doer = Doer::spell;
  }
  if (origin.kind == Origin::Kind::enchantment) context.attachment = origin.stamp;
  if (context.self() == no_slot)
    context.drains = (program_[origin.card].traits & bit(Trait::lifesteal)) != 0;
  run(trigger.ability->effects, context);
  if (is_secret) fire(Trait::reveal_secret, {.subject = hero_of(origin.side), .card = origin.card});
}

/// For the abilities of a card that is not in play.
void Resolver::run_own_abilities(Trait kind, Side side, CardId card) {
  for (const Ability& ability : slice(program_.abilities, program_[card].abilities)) {
    if (ability.event != kind) continue;
    Context context(side, no_slot);
    context.card = card;
    context.drains = (program_[card].traits & bit(Trait::lifesteal)) != 0;
    if (query().holds(ability.condition, context)) run(ability.effects, context);
  }
}

void Resolver::attach(CardId card, Characters hosts, Side owner, Expiry expiry) {
  if (!hosts) return;
  if (state_.attachments.full() && !merge_two_attachments(state_))
    return stop_at(Limit::attachments);
  state_.attachments.push_back(
      {card, hosts, next_stamp(state_), static_cast<std::uint8_t>(owner), expiry});
  state_.board_changed = true;
  state_.effects_expire |= expiry != Expiry::never;
  for_each_trait(program_[card].traits & ability_traits,
                 [&](Trait event) { state_.with(event) |= hosts; });
}

void Resolver::detach(Stamp stamp, Characters hosts) {
  auto* const found = std::ranges::find(state_.attachments, stamp, &Attachment::stamp);
  if (found == state_.attachments.end()) return;
  hosts &= found->hosts;
  found->hosts -= hosts;
  if (!found->hosts) state_.attachments.take(static_cast<int>(found - state_.attachments.begin()));
  for (const Slot host : hosts) update_listening(state_, program_, host);
  end_enrage(state_, program_);
}

}  // namespace evocard::cardsim::detail
