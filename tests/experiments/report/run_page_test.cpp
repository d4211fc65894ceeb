#include "evocard/report/run_page.hpp"

#include "common/browser.hpp"
#include "common/catch.hpp"
#include "evocard/gp/tree_io.hpp"

namespace evocard::run_page_test {

/// Leaves in the footer each chart's axes, and the last value of each of its lines.
constexpr std::string_view describe_charts = R"(
  const ending = ({ label, data }) => `${label ?? "band"} ${ui.number(data.at(-1).y).replace(",", "")}`;
  const described = Object.values(Chart.instances).map(({ options: { scales }, data }) =>
    `${scales.y.title.text} by ${scales.x.title.text}: ${data.datasets.map(ending).join(", ")}`);
  ui.fill(document.querySelector("footer"), described.join(" | ")))";

report::RunSummary run_of_two_generations() {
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

  report::RunSummary run(result,
                         [&](const gp::Tree& one) { return gp::to_formula(primitives, one); });
  run.unit = {"games", 2};
  run.best_dot = gp::to_dot(primitives, result.best);
  return run;
}

TEST_CASE("A run's page has figures that agree with its charts, the tree and each ancestor") {
  report::RunSummary run = run_of_two_generations();
  run.figures = {{"Against greedy", "71%"}};
  const std::string page =
      testing::load_page(report::run_page(run, {.title = "A run"}), describe_charts);

  CHECK_THAT(page, mentions("Against greedy</span><strong>71%"));
  CHECK_THAT(page, mentions("Fitness of the result</span><strong>0.625"));
  CHECK_THAT(page, mentions("Games spent</span><strong>1,400") && mentions(">200 after the last"));
  CHECK_THAT(page, mentions("Games saved</span><strong>400"));
  CHECK_THAT(page, mentions("<footer>fitness by generation: best 0, mean 0, the result 0.625 | "
                            "nodes by generation: best 5, mean 0 | "
                            "% of the population by generation: distinct individuals 0 | "
                            "games by generation: spent 1400, saved 400</footer>"));
  CHECK_THAT(page, mentions("<pre>health + attack * 2</pre>"));
  CHECK_THAT(page, mentions(">attack</text>"));
  CHECK_THAT(page, mentions("health + attack<mark> * 2</mark>"));
  CHECK_THAT(page, mentions("<td>&lt;i&gt;mine</td>"));
  CHECK_THAT(page, !mentions("improved"));
}

TEST_CASE("A run's page says first whether it improved, whatever its fitness did") {
  report::RunSummary run = run_of_two_generations();
  run.benchmarks = {{"<i>greedy", 400, {{1, 0.3, 0.26, 0.35}, {2, 0.6, 0.55, 0.65}}},
                    {"thesis", 400, {{1, 0.5, 0.45, 0.55}, {2, 0.46, 0.41, 0.51}}}};
  const std::string html = report::run_page(run, {.title = "A run"});
  const std::string page = testing::load_page(html, describe_charts);
  CHECK_THAT(page, mentions(">The run improved.</h2>"));
  CHECK_THAT(page, mentions("Against &lt;i&gt;greedy, the score rose from 30% to 60%."));
  CHECK_THAT(page,
             mentions("Against thesis, the score went from 50% to 46%, which may be chance."));
  CHECK_THAT(page, mentions("55% to 65% in 400 games; +30 points (+23 to +36) since generation 1"));
  CHECK_THAT(page, mentions("score against a fixed opponent (%) by generation: "
                            "against &lt;i&gt;greedy 60, band 55, band 65, against thesis 46"));
  CHECK_THAT(testing::layout_faults(html, R"(
    const { bottom } = document.querySelector("#run-progress .chart").getBoundingClientRect();
    expect(bottom <= innerHeight, "the curve is on the first screen"))"),
             Catch::Matchers::Equals(""));
}

TEST_CASE("A run's page claims no gain that is within the noise, and admits a loss") {
  const auto [result, verdict] = GENERATE(table<double, std::string>(
      {{0.6, "These games do not show that the run improved."}, {0.2, "The run got worse."}}));
  report::RunSummary run = run_of_two_generations();
  run.benchmarks = {{"greedy", 100, {{1, 0.5, 0.4, 0.6}, {2, result, result - 0.1, result + 0.1}}}};
  CHECK_THAT(testing::load_page(report::run_page(run, {.title = "A run"})), mentions(verdict));
}

}  // namespace evocard::run_page_test
