#include "evocard/report/page.hpp"

#include <nlohmann/json.hpp>

#include "common/browser.hpp"
#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/report/graphviz.hpp"

using namespace evocard;

TEST_CASE("Every widget draws, and shows a user's text as text") {
  const std::string typed = "</script><!--<b>{title}&amp;";
  const std::string shown = "&lt;/script&gt;&lt;!--&lt;b&gt;{title}&amp;amp;";
  const std::string script =
      testing::contents(testing::source_file("tests/experiments/report/widgets.js"));
  const std::string svg =
      report::svg_from_dot(
          R"(digraph { rankdir=LR; a -> b -> c -> d -> e -> f -> g -> h -> "<b>leaf" })")
          .value_or("");
  const std::string html = report::render_page(
      {.title = typed, .markup = "<div id=all></div>", .script = script, .charts = true},
      {{"name", typed}, {"broken", "\xFF"}, {"svg", svg}});

  const std::string page = testing::load_page(
      html,
      "ui.fill('all', ...all.children, `${Object.keys(Chart.instances).length} chart`);"
      "document.querySelector('.unsure').click()");
  CHECK_THAT(page, mentions("<h1>" + shown + "</h1>"));
  CHECK_THAT(page, mentions("<strong>" + shown + "</strong>"));
  CHECK_THAT(page, mentions("<td>" + shown + "</td><td class=\"number\">12,346</td>"));
  CHECK_THAT(page, mentions("<th>" + shown + "</th>"));
  CHECK_THAT(page, mentions(">75%</td>"));
  CHECK_THAT(page, mentions("-20 to 40"));
  CHECK_THAT(page, mentions("&lt;b&gt;leaf</text>"));
  CHECK_THAT(page, mentions("1 chart"));
  CHECK_THAT(page, !mentions("<b>leaf") && !mentions("><b>"));

  CHECK_THAT(page, mentions("Zeros</h2>0<") && mentions(">0.0 <") && mentions(">0.0 to 1.0<"));
  CHECK_THAT(page, mentions(">0%</td>"));
  // 100% on few games has no colour, and a tap shows its note.
  CHECK_THAT(
      page, mentions(R"(<td class="unsure" tabindex="0" aria-description="row 1, column 0">100%)"));
  CHECK_THAT(page, mentions(">row 1, column 0</div>"));

  CHECK_THAT(testing::layout_faults(html, R"(
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    for (const name of document.querySelectorAll(".intervals td:first-child"))
      expect(name.offsetWidth > 100 && name.offsetHeight < 80, "a bar's name has room");
    expect(box(".track").width > 60, "a bar has room");
    expect(box(".drawing text").height > 12, "the drawing can be read");
    for (const frame of document.querySelectorAll(".scroll")) {
      frame.scrollLeft = 1000;
      const name = frame.querySelector("tr:last-child > :first-child").getBoundingClientRect();
      expect(name.left >= frame.getBoundingClientRect().left - 1, "a scrolled row keeps its name");
    })"),
             Catch::Matchers::Equals(""));
}

TEST_CASE("A page that is too wide for a phone fails the check of its layout") {
  const std::string html =
      report::render_page({.title = "Wide", .markup = "<p style='width: 500px'>text"}, {});
  CHECK(testing::layout_faults(html) == "At 390x720: the page fits its width\n");
}

TEST_CASE("A script error fails the page's test") {
  const std::string html = report::render_page({.title = "Broken", .script = "ui.absent()"}, {});
  CHECK_THROWS_WITH(testing::load_page(html), mentions("ui.absent is not a function"));
}

TEST_CASE("Only a page that asks for the chart library carries it") {
  CHECK(report::render_page({.title = "Plain"}, {}).size() < 20'000);
  CHECK(report::render_page({.title = "Charts", .charts = true}, {}).size() > 100'000);
}

TEST_CASE("A graph that Graphviz refuses is reported with its reason") {
  CHECK_THROWS_WITH(report::svg_from_dot("digraph { a -> }"), mentions("syntax error"));
}
