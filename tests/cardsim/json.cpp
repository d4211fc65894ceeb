#include "cardsim/json.hpp"

#include <nlohmann/json.hpp>

#include "common/fixtures.hpp"

namespace evocard::cardsim::testing {
namespace {

nlohmann::json shared_json(const std::string& name) {
  return parse_json(
      evocard::testing::contents(evocard::testing::shared_file("hearthstone/" + name)));
}

}  // namespace

std::string position_text(const Position& position) { return to_json(position).dump(); }
Position parse_position(std::string_view text) { return position_from_json(parse_json(text)); }

std::vector<PrintedCard> printed_cards() {
  const std::vector<std::string> none;
  std::vector<PrintedCard> cards;
  for (const nlohmann::json& card : shared_json("cards.json")) {
    cards.push_back({.id = card.at("id"),
                     .name = card.at("name"),
                     .type = card.at("type"),
                     .hero_class = card.value("cardClass", ""),
                     .race = card.value("race", ""),
                     .text = card.value("text", ""),
                     .classes = card.value("classes", none),
                     .mechanics = card.value("mechanics", none),
                     .dbf_id = card.at("dbfId"),
                     .cost = card.value("cost", 0),
                     .attack = card.value("attack", 0),
                     .health = card.value("durability", card.value("health", 0)),
                     .overload = card.value("overload", 0),
                     .spell_damage = card.value("spellDamage", 0),
                     .legendary = card.value("rarity", "") == "LEGENDARY"});
  }
  return cards;
}

std::vector<std::string> pool_ids(const std::string& pool) {
  return shared_json("pools.json").at(pool);
}

RandomPlay random_play() {
  const nlohmann::json json = shared_json("random_play.json");
  return {json.at("decks"), json.at("games_per_cell"), json.at("first_player_wins")};
}

}  // namespace evocard::cardsim::testing
