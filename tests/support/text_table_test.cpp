#include "evocard/support/text_table.hpp"

#include <stdexcept>

#include "common/catch.hpp"

using evocard::TextTable;

TEST_CASE("A table's columns fit their widest cell, and no line ends in a space") {
  TextTable scores({TextTable::left, {TextTable::right, 4}, TextTable::left}, "  ");
  scores.row({"name", "won", "note"}).row({"a long name", "7"});
  scores.line("A line that is longer than any row of the table").row({"", "12", "x"}).line("");
  CHECK(scores.text() ==
        "  name          won  note\n"
        "  a long name     7\n"
        "A line that is longer than any row of the table\n"
        "                 12  x\n"
        "\n");
  CHECK_THROWS_AS(scores.row({"1", "2", "3", "4"}), std::invalid_argument);
}

TEST_CASE("A table measures names in a terminal's columns, not in bytes") {
  TextTable names({TextTable::left, TextTable::right});
  names.row({"Zoë", "1"}).row({"德鲁伊", "2"}).row({"plain", "3"});
  CHECK(names.text() == "Zoë     1\n德鲁伊  2\nplain   3\n");
  CHECK_THAT(names.row({"cut \xC3", "4"}).text(), mentions("cut \xC3 "));
}
