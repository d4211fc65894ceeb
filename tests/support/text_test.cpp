#include "evocard/support/text.hpp"

#include "common/catch.hpp"

using namespace evocard;

TEST_CASE("Lines end with LF, CRLF or CR") {
  CHECK(split_lines("a\nb\r\n\rc") == std::vector<std::string_view>{"a", "b", "", "c"});
}

TEST_CASE("A number is the whole text or nothing") {
  CHECK(parse_number<int>("-12") == -12);
  CHECK_FALSE(parse_number<int>("12x"));
  CHECK_FALSE(parse_number<int>("99999999999"));
  CHECK_FALSE(parse_number<int>(""));
}

TEST_CASE("A misspelt name gets the nearest names") {
  const std::vector<std::string> names{"Fireball", "Frostbolt", "Fireblast"};
  CHECK(did_you_mean("frostblot", names) == "; did you mean Frostbolt?");
  CHECK(did_you_mean("Wisp", names).empty());
}

TEST_CASE("CSV fields stay text in a spreadsheet") {
  CHECK(csv_text("plain") == "plain");
  CHECK(csv_text("=1+1") == "'=1+1");
  CHECK(csv_text("a,\"b\"") == "\"a,\"\"b\"\"\"");
}

TEST_CASE("An excerpt is always valid UTF-8") {
  CHECK(evocard::excerpt("caf\xC3\xA9 \xFF|\xC3") == "caf\xC3\xA9 |");
}
