#include <nlohmann/json.hpp>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/agents/referee.hpp"
#include "evocard/cardplay/advice.hpp"
#include "evocard/cardsim/notation.hpp"
#include "evocard/cardsim/position.hpp"
#include "evocard/decks/built_in.hpp"

namespace evocard::advise_test {

using namespace cardsim;
namespace play = cardplay::play;

/// The mage to move has a Fireball, and the hunter 6 Health behind a Taunt.
nlohmann::json lethal_position() {
  return nlohmann::json::parse(testing::contents(
      testing::source_file("tests/experiments/cardplay/data/lethal_position.json")));
}

testing::Finished advised(const nlohmann::json& json, std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"advise", "-"});
  return testing::run_evocard(flags, json.dump());
}

/// Decisions from games against a deck with Secrets, among them mulligans.
std::vector<Position> some_positions(const CardPool& cards) {
  const std::vector<Deck> all = decks::built_in(cards);
  const Deck& hunter = *std::ranges::find(all, "MidrangeSecretHunter", &Deck::name);
  const agents::AgentMaker greedy = agents::parse_agent("greedy", cards);
  std::vector<Position> positions;
  for (int index = 0; index < std::ssize(all); ++index) {
    const auto take = [&](const Game& game, Move) {
      if (game.active() == 0 && game.turn() == (index == 0 ? 0 : 2 * index + 1) &&
          std::ssize(positions) <= index)
        positions.push_back(position_of(game));
    };
    agents::play_game(cards, {{{*greedy(), all[index]}, {*greedy(), hunter}}},
                      {.seed = Seed(index), .before_move = take});
  }
  return positions;
}

TEST_CASE("No kind of agent advises otherwise when the hidden cards change") {
  const CardPool& cards = CardPool::built_in();
  const auto id_of = [&](std::string_view name) {
    return cards[cards.find_name(name).value_or(CardId::none)].id;
  };
  const std::vector<Position> positions = some_positions(cards);
  REQUIRE(positions.size() >= 6);
  Random random(1);
  for (const char* name : {"random", "greedy", "thesis", "lookahead-2019", "lookahead-2020", "tree",
                           "mcts:iterations=30", "mcts:policy=random,iterations=30"}) {
    const agents::AgentMaker maker = agents::parse_agent(name, cards);
    const auto advice = [&](const Position& position) {
      const play::AdviceRequest request =
          play::parse_advice_request(to_json(position).dump(), cards);
      return play::advice_json(request.view.visible(), play::advise(request, *maker(), 7));
    };
    for (Position position : positions) {
      if (position.turn > 0) position.players[1].secrets = {id_of("Explosive Trap")};
      Position changed = position;
      random.shuffle(changed.players[0].deck);
      Position::Player& opponent = changed.players[1];
      std::ranges::fill(opponent.deck, id_of("Patches the Pirate"));
      std::ranges::fill(opponent.hand, Position::HandCard{id_of("Fireball"), 1, {}, {}, {}});
      std::ranges::fill(opponent.secrets, id_of("Freezing Trap"));
      INFO(name << " on turn " << position.turn);
      CHECK(advice(changed) == advice(position));
    }
  }
}

TEST_CASE("advise finds a win, and gives candidates in words") {
  const auto advice = nlohmann::json::parse(
      advised(lethal_position(), {"--agent", "tree:policy=my_attack", "--json"}).out);
  CHECK(advice.at("move") == "play 0 >eh");
  CHECK(advice.at("candidates").front().at("words") == "Play Fireball on the enemy hero");
  CHECK(advice.at("candidates").size() > 5);
  CHECK(advice.at("line").size() == 1);

  const std::string text = advised(lethal_position(), {"--agent", "tree:policy=my_attack"}).out;
  CHECK_THAT(text, mentions("Advice: Play Fireball on the enemy hero (play 0 >eh)"));
  CHECK_THAT(text, mentions("wins"));

  const auto searched = nlohmann::json::parse(
      advised(lethal_position(), {"--agent", "mcts:iterations=100", "--json"}).out);
  CHECK(searched.at("candidates").front().at("visits") > 0);
}

TEST_CASE("advise shows a sure kill, whether or not the agent takes it") {
  nlohmann::json position = lethal_position();
  position["players"][0]["hand"] = {"Kobold Geomancer", "Frostbolt", "Ice Lance"};
  position["players"][0].erase("board");
  position["players"][1]["health"] = 9;
  const auto advice = nlohmann::json::parse(advised(position, {"--json"}).out);
  CHECK(advice.at("move") == "play 0");
  CHECK(advice.at("candidates").front().at("score") == 1);
  CHECK(advice.at("sure_kill").size() == 3);
  CHECK(advice.at("line") == advice.at("sure_kill"));
  CHECK_THAT(advised(position, {"--agent", "tree:policy=0"}).out,
             mentions("Advice: End the turn") && mentions("A sure kill:\n   1. Play Kobold"));

  position["players"][1]["health"] = 10;
  CHECK(nlohmann::json::parse(advised(position, {"--json"}).out).at("sure_kill").is_null());
}

TEST_CASE("advise takes a request of the protocol, and keeps to its legal moves") {
  const nlohmann::json request{{"position", lethal_position()}, {"legal", {"end", "power >eh"}}};
  const auto advice = nlohmann::json::parse(
      advised(request, {"--agent", "tree:policy=0 - enemy_hero", "--json"}).out);
  CHECK(advice.at("move") == "power >eh");
  CHECK(advice.at("candidates").size() == 2);
}

TEST_CASE("advise refuses a finished game and a broken position, with the file and the cause") {
  const testing::Scratch scratch;
  const auto refusal = [&](const nlohmann::json& json) {
    const auto run = testing::run_evocard({"advise", scratch.file("asked.json", json.dump())});
    CHECK(run.status == 2);
    CHECK_THAT(run.err, mentions("asked.json: "));
    return run.err;
  };
  nlohmann::json position = lethal_position();
  CHECK_THAT(refusal({{"position", position}, {"legal", {"pick 2"}}}), mentions("lists no move"));
  position["players"][1]["health"] = -2;
  CHECK_THAT(refusal(position), mentions("the game is over (player 0 has won)"));
  position["players"][0]["hand"][0]["id"] = "NO_SUCH";
  CHECK_THAT(refusal(position),
             mentions("players[0].hand[0]: no card has the id or name 'NO_SUCH'"));
  CHECK_THAT(refusal({1, 2}), mentions("expected an object"));
}

}  // namespace evocard::advise_test
