#include "evocard/cardplay/game_page.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "common/browser.hpp"
#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/cardsim/notation.hpp"

namespace evocard::game_page_test {

using namespace cardsim;

Record short_game(const CardPool& cards) {
  const Deck deck{"</script><i>deck", HeroClass::mage,
                  std::vector(30, cards.find_id("MINE_1").value_or(CardId::none))};
  Chance chance(1);
  Game game(cards, deck, deck, chance, {.mulligan = false});
  Record record;
  record.decks = {deck.name, deck.name};
  record.agents = {"<b>one", "two"};
  for (const char* text : {"play 0", "end", "play 4", "power >eh", "end", "attack f0 >eh"}) {
    play_and_record(game, parse_move(game, text).value_or(Move::end()), chance, record);
  }
  return record;
}

TEST_CASE(
    "The page of a game steps with the arrow keys, also past a mismatch, and names stay text") {
  const CardPool cards(std::array{
      CardFile{"mine.cards", "class neutral\nminion \"<u>Giant\", cost 0, 30/2, id MINE_1\n"}});
  Record record = short_game(cards);
  record.steps[1].after.players[0].armor = 9;
  const std::string page = testing::load_page(
      cardplay::play::game_page(record, cards),
      testing::contents(testing::source_file("tests/experiments/cardplay/play/step_through.js")));

  CHECK_THAT(page, mentions("<footer>#0 The start | #1 Play &lt;u&gt;Giant | #3 Play The Coin | "
                            "#4 Use Fireblast on the enemy hero | #3 Play The Coin | "
                            "#2 End the turn | #3 Play The Coin | "
                            "#6 Attack the enemy hero with your &lt;u&gt;Giant (30/2) | #6 "));
  CHECK_THAT(page,
             mentions("After move 6 of 6") && mentions(R"(<span class="gem health">0</span>)"));
  CHECK_THAT(page, mentions("<span>4</span>Use Fireblast") && mentions("&lt;b&gt;one wins."));
  CHECK_THAT(page, mentions("The enemy hero goes from 30 to 0 Health."));
  CHECK_THAT(page, mentions("piece minion actor") && mentions("piece hero target"));
  CHECK_THAT(page, mentions("depart from this record at move 2"));
  CHECK_THAT(page, mentions("&lt;/script&gt;&lt;i&gt;deck</div>"));
  CHECK_THAT(page, !mentions("<b>one") && !mentions("<i>deck") && !mentions("\"><u>"));
}

/// Both players have an unshuffled deck that starts with those cards and goes on with the last.
Record game_of(const CardPool& cards, HeroClass hero_class,
               const std::vector<std::string_view>& names,
               const std::vector<std::string_view>& moves) {
  const auto card = [&](std::string_view name) {
    return cards.find_name(name).value_or(CardId::none);
  };
  Deck deck{"stacked", hero_class, std::vector(30, card(names.back()))};
  std::ranges::transform(names, deck.cards.begin(), card);
  Chance chance(1);
  Game game(cards, deck, deck, chance, {.mulligan = false, .shuffle = false});
  Record record;
  for (const std::string_view text : moves) {
    const std::optional<Move> move = parse_move(game, text);
    INFO(text);
    REQUIRE(move);
    play_and_record(game, move.value_or(Move::end()), chance, record);
  }
  return record;
}

nlohmann::json data_of(const Record& record, const CardPool& cards) {
  const std::string html = cardplay::play::game_page(record, cards);
  const std::size_t start = html.find('{', html.find("id=\"page-data\""));
  return nlohmann::json::parse(html.substr(start, html.find("</script>", start) - start));
}

using Sentences = std::vector<std::string>;

TEST_CASE("A caption names the copy that died, also at a record's end and past a mismatch") {
  const CardPool& cards = CardPool::built_in();
  const std::string_view shot = GENERATE("play 0 >f0", "play 0 >f1");
  std::vector<std::string_view> moves{"play 0", "play 0", shot};
  if (GENERATE(false, true)) moves.emplace_back("end");
  Record record = game_of(cards, HeroClass::mage, {"Wisp", "Wisp", "Moonfire"}, moves);
  if (GENERATE(false, true)) record.steps[0].after.players[0].armor = 9;

  const bool is_left = shot.ends_with('0');
  const nlohmann::json move = data_of(record, cards).at("moves").at(2);
  CHECK(move.at("changes") == Sentences{is_left ? "Your Wisp (1/1) in place 1 is gone."
                                                : "Your Wisp (1/1) in place 2 is gone."});
  CHECK(move.at("origins").at(0) == std::vector{is_left ? 1 : 0});
}

TEST_CASE("A caption says what a spell did to mana, Attack, costs, keywords and Secrets") {
  const CardPool& cards = CardPool::built_in();
  const nlohmann::json moves = data_of(game_of(cards, HeroClass::druid,
                                               {"Innervate", "Claw", "Wisp", "Hand of Protection",
                                                "Preparation", "Noble Sacrifice"},
                                               {"play 0", "play 0", "play 0", "end", "end",
                                                "play 1", "play 0 >f0", "end", "end", "play 0"}),
                                       cards)
                                   .at("moves");
  const auto told = [&](std::size_t move) { return moves.at(move).at("changes").dump(); };
  CHECK_THAT(told(0), mentions("Your mana is now "));
  CHECK_THAT(told(1), mentions("Your hero goes from 0 to 2 Attack.") && !mentions("mana"));
  CHECK_THAT(told(5), mentions("Hand of Protection now costs 0"));
  CHECK_THAT(told(6), mentions("Your Wisp (1/1) gains Divine Shield."));
  CHECK_THAT(told(9), mentions("Your Secret Noble Sacrifice is set."));
}

TEST_CASE("The page of a game names the limit that cut it short") {
  const CardPool& cards = CardPool::built_in();
  Record record = game_of(cards, HeroClass::mage, {"Wisp"}, {"end", "end"});
  CHECK_FALSE(data_of(record, cards).contains("limit"));
  record.turn_limit = 3;
  record.cut = false;
  CHECK(data_of(record, cards).at("limit") == describe(Limit::turns));
}

TEST_CASE("The chart of a game sees the turn that decides it, before any damage is done") {
  const CardPool cards(std::array{
      CardFile{"mine.cards", "class neutral\nminion \"Giant\", cost 0, 30/30, id MINE_1\n"}});
  // The second player has a Giant too, but leaves it in the hand.
  const Record record =
      game_of(cards, HeroClass::mage, {"Giant", "Wisp"}, {"end", "end", "play 0", "end", "end"});
  const nlohmann::json turns = data_of(record, cards).at("turns");
  REQUIRE(turns.size() == 4);
  CHECK(turns[3].at("start") == 4);
  CHECK(turns[0].at("chance") > turns[1].at("high"));
  CHECK(turns[2].at("low") > turns[1].at("high"));
}

TEST_CASE(
    "A crowded game is all in view at every size, and its cards can be read without a mouse") {
  const CardPool& cards = CardPool::built_in();
  const auto id = [&](std::string_view name) {
    return cards[cards.find_name(name).value_or(CardId::none)].id;
  };
  Record record = game_of(cards, HeroClass::mage, {"Wisp"}, {"play 0"});
  Position& crowded = record.steps[0].after;
  crowded.offer = {id("Chillwind Yeti"), id("Fireball"), id("Tirion Fordring")};
  for (Position::Player& player : crowded.players) {
    player.armor = 12;
    player.crystals = player.mana = 10;
    player.overload = 2;
    player.weapon = {id("Arcanite Reaper"), 5, 2};
    player.secrets.assign(3, id("Noble Sacrifice"));
    player.hand.assign(10, {id("Southsea Deckhand"), 1, 2, 1, {}});
    player.board.assign(7, {id("Frothing Berserker"), 12, 4, 4, 0, {"taunt"}});
  }
  record.agents = {"mcts:iterations=20,policy=runs/first/best.json", "greedy"};
  CHECK_THAT(testing::layout_faults(cardplay::play::game_page(record, cards), R"(
    document.getElementById("mismatch").hidden = true;
    document.getElementById("forward").click();
    const all = (selector) => [...document.querySelectorAll(selector)];
    for (const part of all(".gem, .supplies strong, .piece .name, .controls button, #caption h2")) {
      const { left, top, width, height } = part.getBoundingClientRect();
      const seen = document.elementFromPoint(left + width / 2, top + height / 2);
      expect(part.contains(seen), `${part.className} ${part.textContent} is in view`);
    }
    for (const name of all(".hand .name"))
      expect(name.offsetWidth > 55 && name.scrollHeight <= name.offsetHeight + 2, "a held card's name is whole");
    for (const name of all(".player")) expect(name.offsetWidth > 90, "a player's name has room");
    expect(all("#caption .offer .held:not(.spell) .health").length === 2, "offered minions have stats");
    all(".offer .held")[1].click();
    expect(tip.offsetHeight > 0 && /^Fireball\n4 mana\n.*6/.test(tip.textContent), "a tap shows a card's text");
    expect(all(".piece").every(({ tabIndex }) => tabIndex === 0), "Tab reaches every card"))"),
             Catch::Matchers::Equals(""));
}

TEST_CASE("replay makes a page of the game that is asked for") {
  const testing::Scratch scratch;
  const std::string games = scratch / "games.jsonl";
  testing::run_evocard({"tournament", "random", "greedy", "--games", "2", "--record", games});
  const auto page_of = [&](const char* game) {
    return testing::run_evocard({"replay", games, "--game", game, "--html", scratch / game});
  };
  CHECK(page_of("0").status == 0);
  CHECK_THAT(page_of("1").out, mentions("1 of 1 games"));
  CHECK_THAT(testing::contents(scratch / "0"), mentions(R"("agents":["random","greedy"])"));
  CHECK_THAT(testing::contents(scratch / "1"), mentions(R"("agents":["greedy","random"])"));
  CHECK_THAT(page_of("2").err, mentions("it has no game 2; its games go from 0 to 1"));
}

}  // namespace evocard::game_page_test
