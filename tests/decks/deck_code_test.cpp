#include "evocard/decks/deck_code.hpp"

#include <algorithm>

#include "common/catch.hpp"
#include "evocard/support/random.hpp"

using evocard::decks::DeckCode;
using evocard::decks::decode;
using evocard::decks::encode;

TEST_CASE("a code is base64 over LEB128 numbers, with ids in ascending order") {
  // 00 01 01 | 01 FD04 | 02 05 AC02 | 01 07 | 01 09 04
  const DeckCode code{DeckCode::wild, {637}, {{5, 1}, {7, 2}, {9, 4}, {300, 1}}, {}};
  DeckCode unsorted = code;
  std::ranges::reverse(unsorted.cards);
  CHECK(encode(unsorted) == "AAEBAf0EAgWsAgEHAQkE");
  CHECK(decode("AAEBAf0EAgWsAgEHAQkE") == code);
  CHECK(decode("AAEBAf0EAqwCBQEHAQkE") == code);
  CHECK(decode("AAEBAf0EAgWsAgEHAQkEAA==") == code);
  CHECK(decode("AAEBAf0EAgWsAgEHAQkEAA") == code);
}

TEST_CASE("any code comes back from its text, and no beginning of that text passes for it") {
  evocard::Random random(1);
  for (int round = 0; round < 100; ++round) {
    DeckCode code{random.below(5), {random.below(200'000)}, {}, {}};
    for (int left = random.below(30); left >= 0; --left)
      code.cards.push_back({1 + random.below(0x7FFFFFFF >> random.below(30)), 1 + random.below(4)});
    for (int left = random.below(3); left > 0; --left)
      code.sideboard.push_back({1 + random.below(999), 1 + random.below(3), 1 + random.below(999)});
    std::ranges::sort(code.cards);
    std::ranges::sort(code.sideboard);
    const std::string text = encode(code);
    REQUIRE(text.size() % 4 == 0);
    REQUIRE(decode(text) == code);
    code.sideboard.clear();
    const std::string whole = encode(code);
    REQUIRE_THROWS_WITH(decode(whole.substr(0, random.below(whole.find_last_not_of('=') + 1))),
                        mentions("cut off"));
  }
}

TEST_CASE("a damaged code names its fault") {
  CHECK_THROWS_WITH(decode("AAIBAf0EAAAA"), mentions("version 2"));
  CHECK_THROWS_WITH(decode("AAEB!f0EAAAA"), mentions("not base64"));
  CHECK_THROWS_WITH(decode("AAEBAf0E////////"), mentions("a number of cards"));
  CHECK_THROWS_WITH(decode("AAEBAf0EAAAAAAcH"), mentions("goes on after"));
}
