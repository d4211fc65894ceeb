#include "evocard/report/detail/run_page.hpp"

#include "common/browser.hpp"
#include "common/catch.hpp"
#include "evocard/gp/tree_io.hpp"

using namespace evocard;

TEST_CASE("A run's page shows its figures, four charts, the tree and each ancestor's change") {
  const gp::PrimitiveSet primitives({"health", "attack"}, {gp::Op::add, gp::Op::multiply});
  const auto tree = [&](std::string_view text) { return gp::parse_formula(primitives, text); };
  gp::Result<gp::Tree> result;
  result.best = tree("health + attack * 2");
  result.fitness = 0.625;
  result.evaluations = 700;
  result.history = {{.number = 1, .best_size = 3, .mean_size = 4, .trials_played = 400},
                    {.number = 2, .best_size = 5, .trials_played = 200, .trials_saved = 200}};
  result.ancestry = {{tree("health + attack"), 0.5, 1, ""}, {result.best, 0.6, 2, "mutation"}};
  result.settings = {{"deck", "<i>mine"}};

  report::Run run(result, [&](const gp::Tree& one) { return gp::to_formula(primitives, one); });
  run.unit = {"games", 2};
  run.best_dot = gp::to_dot(primitives, result.best);
  run.figures = {{"Against greedy", "71%"}};
  const std::string page = testing::load_page(report::run_page(run, {.title = "A run"}),
                                              "ui.fill(document.querySelector('footer'), "
                                              "`${Object.keys(Chart.instances).length} charts`)");

  CHECK_THAT(page, mentions("Against greedy</span><strong>71%"));
  CHECK_THAT(page, mentions("Best fitness</span><strong>0.625"));
  CHECK_THAT(page, mentions("Games</span><strong>1,400"));
  CHECK_THAT(page, mentions("Games saved</span><strong>25.0%"));
  CHECK_THAT(page, mentions("4 charts"));
  CHECK_THAT(page, mentions("<pre>health + attack * 2</pre>"));
  CHECK_THAT(page, mentions(">attack</text>"));
  CHECK_THAT(page, mentions("health + attack<mark> * 2</mark>"));
  CHECK_THAT(page, mentions("<td>&lt;i&gt;mine</td>"));
}
