#pragma once

#include <string>
#include <vector>

#include "evocard/cardsim/position.hpp"

// All the JSON that the tests need. The source is optimised, since the linker would otherwise give
// the library the unoptimised copies of these templates, and replays would take thrice as long.
namespace evocard::cardsim::testing {

std::string position_text(const Position& position);
Position parse_position(std::string_view text);

/// A card of the shared cards.json.
struct PrintedCard {
  std::string id;
  std::string name;
  std::string type;
  std::string hero_class;
  std::string race;
  std::string text;
  std::vector<std::string> classes;
  std::vector<std::string> mechanics;
  int dbf_id = 0;
  int cost = 0;
  int attack = 0;
  int health = 0;
  int overload = 0;
  int spell_damage = 0;
  bool legendary = false;
};
std::vector<PrintedCard> printed_cards();

/// The ids of a pool of the shared pools.json.
std::vector<std::string> pool_ids(const std::string& pool);

/// The shared random_play.json.
struct RandomPlay {
  std::vector<std::string> decks;
  int games_per_cell = 0;
  std::vector<std::vector<int>> first_player_wins;
};
RandomPlay random_play();

}  // namespace evocard::cardsim::testing
