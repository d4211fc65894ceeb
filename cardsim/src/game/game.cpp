// Making and editing a state. The rules are in ../rules.
#include "evocard/cardsim/game.hpp"

#include "game/card_checks.hpp"
#include "rules/board.hpp"

namespace evocard::cardsim {

GameState::GameState(const CardPool& cards, const detail::State& state)
    : state_(state), cards_(&cards.permanent_handle()), program_(&detail::program_of(cards)) {}

GameState detail::game_of(const CardPool& cards, const State& state) { return {cards, state}; }

void GameState::set_deck(Side side, std::span<const CardId> deck) {
  if (deck.size() > max_deck) throw InputError("a deck holds at most {} cards", max_deck);
  detail::check_playable(*cards_, deck, "the deck");
  detail::Player& player = state_.players[side];
  // `deck` may be a part of the present one, so this goes card by card from the front.
  const detail::TraitSet listeners = player.deck_listeners;
  player.deck.clear();
  for (const CardId card : deck) {
    player.deck.push_back(card);
    player.deck_listeners |= (*program_)[card].deck_listeners;
  }
  if (player.deck_listeners != listeners) update_listening(state_, *program_, hero_of(side));
}

void GameState::set_hand_card(Side side, int index, CardId card) {
  auto& hand = state_.players[side].hand;
  if (index < 0 || index >= hand.size()) throw InputError("the hand has no card {}", index);
  detail::check_playable(*cards_, {&card, 1}, "the hand");
  hand[index] = detail::plain(card);
}

}  // namespace evocard::cardsim
