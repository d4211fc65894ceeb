#include "common/browser.hpp"
#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/cardplay/detail/table.hpp"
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
      cardplay::tabletop::game_page(record, cards),
      testing::contents(testing::source_file("tests/experiments/cardplay/step_through.js")));

  CHECK_THAT(page, mentions("<footer>Play &lt;u&gt;Giant | End the turn | Play The Coin | "
                            "Play &lt;u&gt;Giant | &lt;b&gt;one wins | &lt;b&gt;one wins | "
                            "Attack the enemy hero with your &lt;u&gt;Giant (30/2)</footer>"));
  CHECK_THAT(page, mentions("The enemy hero goes from 30 to 0 Health."));
  CHECK_THAT(page, mentions("piece minion actor") && mentions("piece hero target"));
  CHECK_THAT(page, mentions("depart from this record at move 2"));
  CHECK_THAT(page, mentions("&lt;/script&gt;&lt;i&gt;deck</div>"));
  CHECK_THAT(page, !mentions("<b>one") && !mentions("<i>deck") && !mentions("\"><u>"));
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
