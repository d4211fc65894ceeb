#include <boost/algorithm/string/replace.hpp>

#include "common/catch.hpp"
#include "decks/sample.hpp"
#include "evocard/support/detail/text.hpp"

using namespace evocard;
using namespace evocard::testing;
using boost::replace_all_copy;
using cardsim::CardPool;

namespace {

void check_is_sample(const std::string& text) {
  CAPTURE(text);
  const decks::Reading reading = read_pasted(text);
  CHECK(copies_of(reading) == sample_deck);
  CHECK(reading.hero_class == cardsim::HeroClass::priest);
  CHECK(reading.problems.empty());
  CHECK(reading.playable().cards == read_pasted(list_of(sample_deck)).playable().cards);
}

std::string sample_code() {
  return read_pasted(list_of(sample_deck)).code(CardPool::built_in()).value_or("");
}

/// The sample's code, in which one card has another dbfId.
std::string sample_code_with(int from, int to) {
  decks::DeckCode code = decks::decode(sample_code());
  for (decks::DeckCode::Slot& slot : code.cards) slot.card = slot.card == from ? to : slot.card;
  return decks::encode(code);
}

constexpr int wisp_dbf_id = 179;

}  // namespace

TEST_CASE("every way to write a count gives the same deck") {
  for (const char* line : {"{0}x {1}\n",       "{0} x {1}\n",
                           "{0}X{1}\n",        "{0} {1}\n",
                           "x{0} {1}\n",       "{0}\u00D7 {1}\n",
                           "{1} x{0}\n",       "{1}\tx{0}\n",
                           "{1} x {0}\n",      "{1} (x{0})\n",
                           "{1} ({0})\n",      "{1} {0}x\n",
                           "{1},{0}\n",        "\"{1}\";\"{0}\"\n",
                           "{0}\t{1}\n",       "{1}: {0}\n",
                           "- {0}x {1}\n",     "\u2022 {1} \u00D7{0}\n",
                           "# {0}x (3) {1}\n", "{0}x {1} (3 Mana, Free)\n",
                           "3 {1} x{0}\n",     "(3) {1} x{0}\n",
                           "| {0} | {1} |\n",  "{0}x {1} # a good card\n",
                           "{0}x [{1}]\n",     "{0}x [card]{1}[/card]\n",
                           "{1} (3) x{0}\n",   "{1} x{0} (3 Mana)\n"})
    check_is_sample(list_of(sample_deck, line));
  std::string one_a_line;
  for (const auto& [name, copies] : sample_deck)
    one_a_line += copies == 1 ? name + "\n" : fmt::format("{0}\n{0}\n", name);
  check_is_sample(one_a_line);
  check_is_sample(replace_all_copy(list_of(sample_deck, "{1} x{0}\n"), " x1", ""));
}

TEST_CASE("case, spaces, typography, titles and line endings change nothing") {
  for (const char* line : {"{0}x {1}\n", "{1}\tx{0}\n", "# {0}x (1) {1}\n"}) {
    const std::string list = list_of(sample_deck, line);
    check_is_sample(lower_case(list));
    check_is_sample(upper_case(list));
    for (const char* ending : {"\r\n", "\r", "\n\n", "  \n  "})
      check_is_sample(replace_all_copy(list, "\n", ending));
    for (const char* space : {"  ", "\u00A0", "\t"})
      check_is_sample(replace_all_copy(list, " ", space));
    check_is_sample(replace_all_copy(list, "'", "\u2019"));
    for (const char* title :
         {"\uFEFF", "My deck\n", "### Wisp\n", "Mind Control\n", "Zoo 2\n", "2019 Priest\n",
          "Priest\nClass cards (11)\n", "Name,Count\n", "Class: Mage\n", "Wisp 2\n"})
      check_is_sample(title + list);
    check_is_sample(list + "Total: 30\n# Have fun\n");
    check_is_sample(list + "Sideboard:\n2x Fireball\n");
  }
  check_is_sample(list_of(sample_deck) + "# 2x Fireball\n");
  check_is_sample(replace_all_copy(list_of(sample_deck), "Illidan Stormrage", "Xavius"));
}

TEST_CASE("a code is found in whatever stands round it, and rules over a list") {
  const std::string code = sample_code();
  check_is_sample(code);
  check_is_sample("Deck code: `" + code + "`\r\n");
  check_is_sample(code.substr(0, 30) + "\n" + code.substr(30) + "\n");
  check_is_sample("### Колода\n# Класс: Жрец\n# 2x (0) Огонек\n" + code + "\n# Удачи\n");
  const std::string edited = replace_all_copy(list_of(sample_deck), "Wisp", "Shieldbearer") + code;
  check_is_sample(edited);
  CHECK(read_pasted(edited).warnings ==
        std::vector<std::string>{"the list and the deck code differ; the code is used"});
  CHECK(read_pasted(list_of(sample_deck) + code).warnings.empty());
  CHECK_THROWS_WITH(read_pasted(code + "\n\n" + sample_code_with(wisp_dbf_id, 315)),
                    mentions("deck.txt:3: a second deck"));
}

TEST_CASE("what export_text writes reads back") {
  check_is_sample(decks::export_text(read_pasted(sample_code()), CardPool::built_in()));
  CHECK(read_pasted(sample_code()).mana_curve() == std::array{2, 8, 8, 0, 6, 2, 3, 1});
}

TEST_CASE("a list names the dbfIds of its code that we do not know") {
  const std::string code = sample_code_with(wisp_dbf_id, 999'999);
  CHECK(read_pasted(code).problems == std::vector<std::string>{"dbfId 999999 is not supported"});
  CHECK(read_pasted("# 2x (0) Огонек\n" + code).has_unsupported());
  const std::string with_list = list_of(sample_deck, "# {0}x (1) {1}\n") + code;
  check_is_sample(with_list);
  CHECK_THAT(read_pasted(with_list).warnings.at(0), mentions("Wisp has an unknown dbfId"));
  CHECK(read_pasted(with_list).code(CardPool::built_in()) == sample_code());
}

TEST_CASE("an indented sideboard is no part of an export without a code") {
  const decks::Reading reading =
      read_pasted(replace_all_copy(list_of(sample_deck, "# {0}x (1) {1}\n"), "Mind Control",
                                   "E.T.C., Band Manager\n#   1x (4) Fireball"));
  CHECK(reading.problems.size() == 1);
  CHECK(reading.warnings == std::vector<std::string>{"the sideboard is not played: Fireball"});
}

TEST_CASE("custom cards are read by name, and by the dbfId of the real card that they supply") {
  const std::vector<cardsim::CardFile> files{{"mine.cards",
                                              "minion \"7 Wolves x2\", cost 1, 1/1\n"
                                              "minion \"Zombie Chow\", cost 1, 2/3\n"}};
  const CardPool cards(files);
  const auto wolves = decks::read_deck(
      replace_all_copy(list_of(sample_deck), "Wisp", "7 wolves X2"), "deck.txt", cards);
  CHECK(wolves.problems.empty());
  CHECK(copies_of(wolves).at("7 Wolves x2") == 2);
  CHECK(!wolves.code(cards));
  const std::string code = sample_code_with(wisp_dbf_id, 1753);
  CHECK(read_pasted(code).problems == std::vector<std::string>{"Zombie Chow is not supported"});
  const auto chow = decks::read_deck(code, "deck.txt", cards);
  CHECK(chow.problems.empty());
  CHECK(chow.code(cards) == code);
}

TEST_CASE("a text that holds no deck is refused") {
  CHECK_THROWS_WITH(read_pasted("Buy 2 eggs\nand milk\n"), mentions("deck.txt: not a deck"));
  CHECK_THROWS_WITH(read_pasted(" \n"), mentions("deck.txt: not a deck"));
  CHECK_THROWS_WITH(read_pasted("### Mine\n" + sample_code().substr(0, 20)),
                    mentions("deck.txt:2: the deck code is cut off"));
  CHECK_THROWS_WITH(read_pasted(std::string(5000, '\n')), mentions("lines"));
  CHECK_THROWS_WITH(read_pasted(std::string(1 << 20, 'a')), mentions("larger than"));
}
