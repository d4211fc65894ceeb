#include "evocard/agents/paired_mulligan.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace evocard::agents {

PairedMulligan::PairedMulligan(cardsim::PlayerRef dealt, Random& random) : side_(dealt.side()) {
  for (const cardsim::HeldCardRef held : dealt.hand()) hand_.push_back(held.id());
  for (const cardsim::CardId card : dealt.deck()) deck_.push_back(card);
  places_.resize(deck_.size());
  std::iota(places_.begin(), places_.end(), 0);
  random.shuffle(places_);
}

void PairedMulligan::redeal(int replaced, cardsim::GameState& game) const {
  auto deck = deck_;
  for (int card = 0; card < std::min(hand_.size(), places_.size()); ++card) {
    if ((replaced >> card & 1) != 0)
      game.set_hand_card(side_, card, std::exchange(deck[places_[card]], hand_[card]));
  }
  game.set_deck(side_, deck);
}

}  // namespace evocard::agents
