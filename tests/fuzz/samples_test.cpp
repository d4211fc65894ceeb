#include "common/catch.hpp"
#include "fuzz/parsers.hpp"

TEST_CASE("the fuzzer starts from inputs that its parsers accept") {
  for (const auto& [name, parser] : evocard::fuzz::library_parsers()) {
    INFO(name);
    const std::vector<std::string> samples = parser.samples();
    REQUIRE(!samples.empty());
    for (const std::string& sample : samples) CHECK_NOTHROW(parser.use(sample));
  }
}
