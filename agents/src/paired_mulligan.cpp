#include "evocard/agents/paired_mulligan.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace evocard::agents {

void exchange_with_deck(cardsim::GameState& game, int replaced, Random random) {
  const cardsim::PlayerRef player = game.mover();
  InlineVector<cardsim::CardId, cardsim::max_deck> deck;
  for (const cardsim::CardId card : player.deck()) deck.push_back(card);
  InlineVector<int, cardsim::max_deck> places;
  places.resize(deck.size());
  std::iota(places.begin(), places.end(), 0);
  random.shuffle(places);
  for (int card = 0; card < std::min(player.hand().size(), places.size()); ++card) {
    if ((replaced >> card & 1) == 0) continue;
    const cardsim::CardId drawn = std::exchange(deck[places[card]], player.hand()[card].id());
    game.set_hand_card(player.side(), card, drawn);
  }
  game.set_deck(player.side(), deck);
}

}  // namespace evocard::agents
