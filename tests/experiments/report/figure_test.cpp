#include "evocard/report/figure.hpp"

#include "common/catch.hpp"

namespace evocard::figure_test {

TEST_CASE("A figure places its points by round ticks, and keeps its labels text") {
  const std::string svg = to_svg(report::LineFigure{
      {{"<script>&", {{0, 40, 30, 50}, {30'000, 80, 75, 90}}}}, "Games", "Score"});
  CHECK_THAT(svg, mentions("&#60;script&#62;&#38;") && !mentions("<script>"));
  CHECK_THAT(svg, mentions(">30k</text>") && mentions(">90</text>") && !mentions(">100</text>"));
  CHECK_THAT(svg, mentions(R"(<circle cx="46.0" cy="185.0")") &&
                      mentions(R"(<circle cx="402.0" cy="45.0")"));
}

TEST_CASE("A figure of one point, or of equal values, has finite places") {
  for (const bool is_logarithmic : {false, true}) {
    const std::string svg =
        to_svg(report::LineFigure{{{"", {{1, 0, 0, 0}}}}, "x", "y", is_logarithmic});
    CHECK_THAT(svg, mentions("<circle") && !mentions("nan") && !mentions("inf"));
  }
  CHECK_THAT(to_svg(report::IntervalFigure{{{"a", 50, 50, 50}}, "x"}), !mentions("nan"));
}

}  // namespace evocard::figure_test
