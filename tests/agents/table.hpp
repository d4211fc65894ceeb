#pragma once

#include <string>
#include <vector>

#include "evocard/agents/referee.hpp"
#include "evocard/cardsim/notation.hpp"
#include "evocard/cardsim/position.hpp"
#include "evocard/decks/built_in.hpp"

namespace evocard::testing {

inline const cardsim::CardPool& pool() { return cardsim::CardPool::built_in(); }

inline const std::vector<cardsim::Deck>& nine_decks() {
  static const std::vector<cardsim::Deck> decks = decks::built_in(pool());
  return decks;
}

inline cardsim::CardId card_named(std::string_view name) {
  return pool().find_name(name).value_or(cardsim::CardId::none);
}

/// Turn 9 of two Mages with ten mana, empty hands and boards, and a few Wisps to draw.
inline cardsim::Position bare_position() {
  cardsim::Position position;
  position.turn = 9;
  for (auto& player : position.players) {
    player.hero_class = cardsim::HeroClass::mage;
    player.hero.id = "HERO_08";
    player.hero.health = 30;
    player.power = "CS2_034";
    player.crystals = 10;
    player.deck.assign(10, pool()[card_named("Wisp")].id);
  }
  position.players[0].mana = 10;
  return position;
}

inline void put_in_hand(cardsim::Position::Player& player, std::string_view name) {
  const cardsim::Card& card = pool()[card_named(name)];
  player.hand.push_back({card.id, card.cost, {}, {}, {}});
}

inline void put_on_board(cardsim::Position::Player& player, std::string_view name,
                         std::vector<std::string> flags = {}) {
  const cardsim::Card& card = pool()[card_named(name)];
  player.board.push_back({card.id, card.attack, card.health, card.health, 0, std::move(flags)});
}

inline std::string chosen_move(std::string_view agent, const cardsim::Position& position) {
  const cardsim::View view = view_from(position, pool());
  Random random(1);
  return move_text(view.visible(), agents::parse_agent(agent, pool())()->choose(view, random));
}

/// The first agent's score in seat-swapped mirror games over the nine decks.
inline double mirror_score(std::string_view first, std::string_view second, int pairs,
                           const cardsim::GameOptions& options = {}) {
  const std::array makers{agents::parse_agent(first, pool()), agents::parse_agent(second, pool())};
  double total = 0;
  for (int pair = 0; pair < pairs; ++pair) {
    const cardsim::Deck& deck = nine_decks()[pair % nine_decks().size()];
    for (const int side : {0, 1}) {
      const agents::GameSetup setup{.seed = derive_seed(2020, pair), .options = options};
      total +=
          agents::play_game(pool(), {{{*makers[side](), deck}, {*makers[1 - side](), deck}}}, setup)
              .score(side);
    }
  }
  return total / (2 * pairs);
}

}  // namespace evocard::testing
