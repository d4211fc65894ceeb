#include "evocard/cardsim/position.hpp"
#include "records/flags.hpp"

namespace evocard::cardsim {
namespace {

using detail::Trait;

bool shows_flag(const detail::State& state, Slot slot, Trait flag) {
  const bool is_active = side_of(slot) == state.active;
  if (flag == Trait::just_arrived) return is_active && state.asleep().has(slot);

  if (flag == Trait::windfury && is_hero(slot) && !is_active) return false;
  return state.has(slot, flag);
}

Position::Character shown_character(const GameState& game, Slot slot) {
  const detail::State& state = detail::state_of(game);
  Position::Character character;
  character.id = game.cards()[state.card[slot]].id;
  character.attack = state.attack(slot);
  character.health = state.health[slot];
  if (!is_hero(slot)) character.max_health = state.max_health(slot);
  character.attacks = game.character(slot).attacks_made();
  for (const auto& [name, flag] : detail::position_flags) {
    if (shows_flag(state, slot, flag)) character.flags.emplace_back(name);
  }
  return character;
}

Position::HandCard shown_card(const GameState& game, HeldCardRef held) {
  const Card& printed = held.card();
  Position::HandCard card;
  card.id = printed.id;
  if (held.id() != hidden_card) card.cost = held.cost();
  if (printed.type == CardType::minion) {
    card.attack = held.attack();
    card.health = held.health();
  }
  for (const CardId ingredient : printed.ingredients)
    card.mix.push_back(game.cards()[ingredient].id);
  return card;
}

Position::Player shown_player(const GameState& game, Side side) {
  const detail::State& state = detail::state_of(game);
  const detail::Player& player = state.players[side];
  const CardPool& cards = game.cards();
  Position::Player shown;
  shown.hero_class = player.hero_class;
  shown.hero = shown_character(game, hero_of(side));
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
  if (const int cost = game.player(side).power().cost(); cost != cards[player.power.id].cost)
    shown.power_cost = cost;
  if (player.weapon)
    shown.weapon = {cards[player.weapon.id].id, state.weapon_attack(side),
                    player.weapon.durability};
  for (const detail::Attachment& attachment : state.attachments) {
    if (attachment.owner == side && cards[attachment.id].secret)
      shown.secrets.push_back(cards[attachment.id].id);
  }
  for (const HeldCardRef card : game.player(side).hand())
    shown.hand.push_back(shown_card(game, card));
  shown.deck.reserve(player.deck.size());
  for (int place = player.deck.size() - 1; place >= 0; --place)
    shown.deck.push_back(cards[player.deck[place]].id);
  for (int place = 0; place < player.row.size(); ++place)
    shown.board.push_back(shown_character(game, player.row[place]));
  return shown;
}

}  // namespace

Position position_of(const GameState& game) {
  Position position{game.turn(), game.active(), {}, {shown_player(game, 0), shown_player(game, 1)}};
  for (const CardId card : detail::state_of(game).offer.cards)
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
