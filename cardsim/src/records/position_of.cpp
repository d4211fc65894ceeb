#include "evocard/cardsim/position.hpp"
#include "records/flags.hpp"

namespace evocard::cardsim {
namespace {

using detail::Slot;
using detail::Trait;

bool shows_flag(const detail::State& state, Slot slot, Trait flag) {
  const bool is_active = detail::side_of(slot) == state.active;
  if (flag == Trait::just_arrived) return is_active && state.asleep().has(slot);

  if (flag == Trait::windfury && detail::is_hero(slot) && !is_active) return false;
  return state.has(slot, flag);
}

Position::Character shown_character(const Game& game, Slot slot) {
  const detail::State& state = game.state();
  Position::Character character;
  character.id = game.cards()[state.card[slot]].id;
  character.attack = state.attack(slot);
  character.health = state.health[slot];
  if (!detail::is_hero(slot)) character.max_health = state.max_health(slot);
  character.attacks =
      state.has(slot, Trait::attacked_twice) ? 2 : (state.has(slot, Trait::attacked) ? 1 : 0);
  for (const auto& [name, flag] : detail::position_flags) {
    if (shows_flag(state, slot, flag)) character.flags.emplace_back(name);
  }
  return character;
}

Position::HandCard shown_card(const Game& game, Side side, const detail::HeldCard& held) {
  const Card& printed = game.cards()[held.id];
  Position::HandCard card;
  card.id = printed.id;
  if (held.id != card_id(detail::Placeholder::hidden)) card.cost = game.cost(side, held);
  if (printed.type == CardType::minion) {
    card.attack = detail::clamped(printed.attack + held.attack_change);
    card.health = detail::clamped(printed.health + held.health_change);
  }
  for (const CardId ingredient : printed.ingredients)
    card.mix.push_back(game.cards()[ingredient].id);
  return card;
}

Position::Player shown_player(const Game& game, Side side) {
  const detail::State& state = game.state();
  const detail::Player& player = state.players[side];
  const CardPool& cards = game.cards();
  Position::Player shown;
  shown.hero_class = player.hero_class;
  shown.hero = shown_character(game, detail::hero_of(side));
  if (side != state.active) shown.hero.attack = 0;
  shown.armor = player.armor;
  shown.mana = player.mana;
  shown.crystals = player.crystals;
  shown.locked = player.locked;
  shown.overload = player.overload;
  shown.fatigue = player.fatigue;
  shown.jade = player.jade;
  shown.played = player.played;
  shown.power = cards[player.power.id].id;
  shown.power_used = player.power_used;
  if (const int cost = game.cost(side, player.power); cost != cards[player.power.id].cost)
    shown.power_cost = cost;
  if (player.weapon)
    shown.weapon = {cards[player.weapon.id].id, state.weapon_attack(side),
                    player.weapon.durability};
  for (const detail::Attachment& attachment : state.attachments) {
    if (attachment.owner == side && cards[attachment.id].secret)
      shown.secrets.push_back(cards[attachment.id].id);
  }
  for (const detail::HeldCard& card : player.hand)
    shown.hand.push_back(shown_card(game, side, card));
  shown.deck.reserve(player.deck.size());
  for (int place = player.deck.size() - 1; place >= 0; --place)
    shown.deck.push_back(cards[player.deck[place]].id);
  for (int place = 0; place < player.row.size(); ++place)
    shown.board.push_back(shown_character(game, player.row[place]));
  return shown;
}

}  // namespace

Position position_of(const Game& game) {
  Position position{game.turn(), game.active(), {}, {shown_player(game, 0), shown_player(game, 1)}};
  for (const CardId card : game.state().offer.cards)
    position.offer.push_back(game.cards()[card].id);
  return position;
}

Position position_of(const View& view) {
  Position position = position_of(view.visible());
  std::ranges::sort(position.players[view.viewer()].deck);
  for (const Side side : {0, 1}) {
    for (const CardId card : view.seen().of(side))
      position.players[side].seen.push_back(view.visible().cards()[card].id);
  }
  return position;
}

}  // namespace evocard::cardsim
