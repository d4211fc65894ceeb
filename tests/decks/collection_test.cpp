#include "evocard/decks/collection.hpp"

#include "common/catch.hpp"
#include "decks/sample.hpp"

namespace evocard::testing {
namespace {

Copies owned_in(std::string_view text) {
  const cardsim::CardPool& cards = cardsim::CardPool::built_in();
  Copies copies;
  for (const auto& [card, count] : decks::read_collection(text, "mine.csv", cards).copies) {
    if (count > 0) copies[cards[card].name] = count;
  }
  return copies;
}

}  // namespace

TEST_CASE("A collection reads the same in every form, with any number of copies") {
  const Copies owned{{"Fireball", 5}, {"Hex", 3}, {"Leeroy Jenkins", 1}, {"Wisp", 4}};
  const auto [heading, line] = GENERATE(table<std::string, std::string>({
      {"", "{0}x {1}\n"},
      {"My cards\r\n\r\n", "{0} {1}\r\n"},
      {"", "{1};{0}\n"},
      {"### Mine\n# Class: Mage\n#\n", "# {0}x (4) {1}\n"},
      {"# 2x Frostbolt\n", "{1} x{0}\n"},
      {"Cost\tName\tCOUNT\n", "2\t{1}\t{0}\n"},
      {"Mana Cost,Name,Copies\n1,Frostbolt,0\n", "1,\"{1}\",{0}\n"},
      {"Name,Cost,Have\n", "{1},2,{0}\n"},
      {"Name,Normal,Golden\n", "{1},0,{0}\n"},
  }));
  INFO(heading + line);
  CHECK(owned_in(heading + list_of(owned, line)) == owned);
}

TEST_CASE("Without a count, a line of a collection is one copy") {
  const Copies once{{"Fireball", 1}, {"Hex", 1}, {"Shiv", 1}, {"Sprint", 1}, {"Wisp", 1}};
  CHECK(owned_in("Name,Cost\n" + list_of(once, "{1},4\n")) == once);
  CHECK(owned_in("1. Fireball\n2. Hex\n3. Shiv\n4. Sprint\n5. Wisp\n") == once);
  CHECK(owned_in("Wisp\nwisp\n") == Copies{{"Wisp", 2}});
}

TEST_CASE("A collection tells which cards are unknown, and refuses what is ambiguous") {
  const cardsim::CardPool& cards = cardsim::CardPool::built_in();
  CHECK(decks::read_collection("Mine\n1 Card of Later\n2x Wisp\n", "", cards).unknown ==
        std::vector<std::string>{"Card of Later"});
  CHECK_THROWS_WITH(owned_in(list_of(sample_deck, "{1},{0},1\n")),
                    mentions("mine.csv") && mentions("two columns could hold the counts"));
  CHECK_THROWS_WITH(owned_in("Nothing here\n"), mentions("not a collection"));
  CHECK_THROWS_WITH(owned_in(std::string(30'000, '\n')), mentions("more than 20000 lines"));
  CHECK(decks::read_counted_card("2x fireball", cards).copies == 2);
  CHECK_THROWS_WITH(decks::read_counted_card("Fierball", cards), mentions("did you mean Fireball"));
}

}  // namespace evocard::testing
