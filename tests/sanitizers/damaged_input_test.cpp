#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "common/catch.hpp"
#include "evocard/support/error.hpp"
#include "fuzz/parsers.hpp"

namespace evocard::fuzz {
namespace {

/// False if the parser refuses the input. Any exception but InputError fails the test.
bool accepts(const Parser& parser, std::string_view input) {
  // A buffer of the exact size lets AddressSanitizer see a read of one byte too many.
  const std::vector<char> exact(input.begin(), input.end());
  try {
    parser.use({exact.data(), exact.size()});
    return true;
  } catch (const InputError&) {
    return false;
  }
}

TEST_CASE("An image or config file that is cut or changed anywhere is read or refused") {
  Parsers parsers = image_parsers();
  parsers.merge(config_parsers());
  for (const auto& [name, parser] : parsers) {
    int refused = 0;
    for (const std::string& sample : parser.samples()) {
      CAPTURE(name);
      REQUIRE(accepts(parser, sample));
      for (std::size_t place = 0; place < sample.size(); ++place) {
        CAPTURE(place);
        refused += accepts(parser, sample.substr(0, place)) ? 0 : 1;
        for (const int flipped_bits : {0x01, 0x20, 0xFF}) {
          std::string damaged = sample;
          damaged[place] = static_cast<char>(damaged[place] ^ flipped_bits);
          refused += accepts(parser, damaged) ? 0 : 1;
        }
      }
    }
    CHECK(refused > 0);
  }
}

TEST_CASE("A config file that nests as deeply as it can does not overflow the stack") {
  const Parser parser = config_parsers().at("config");
  std::string dotted_key;
  for (int dot = 0; dot < 4000; ++dot) dotted_key += "a.";
  CHECK_FALSE(accepts(parser, dotted_key + "a = 1"));
  CHECK_FALSE(accepts(parser, "out = " + std::string(60'000, '[')));
}

}  // namespace
}  // namespace evocard::fuzz
