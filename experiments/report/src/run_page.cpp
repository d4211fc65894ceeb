#include "evocard/report/run_page.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "embedded/report_assets.hpp"
#include "evocard/report/graphviz.hpp"

namespace evocard::report {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t most_generations_shown = 2000;
constexpr std::size_t most_ancestors_shown = 200;

/// Thins a long series evenly, but keeps both its ends.
bool is_shown(std::size_t index, std::size_t count, std::size_t most) {
  return index % ((count + most - 1) / most) == 0 || index + 1 == count;
}

Json history_json(const RunSummary& run) {
  Json rows = Json::array();
  std::int64_t played = 0;
  std::int64_t saved = 0;
  for (std::size_t index = 0; index < run.history.size(); ++index) {
    const gp::Generation& row = run.history[index];
    played += row.trials_played * run.unit.per_trial;
    saved += row.trials_saved * run.unit.per_trial;
    // The result is chosen and measured after the last generation, which counts with it.
    const bool is_last = index + 1 == run.history.size();
    if (!is_shown(index, run.history.size(), most_generations_shown)) continue;
    rows.push_back({{"generation", row.number},
                    {"bestFitness", row.best_fitness},
                    {"meanFitness", row.mean_fitness},
                    {"bestSize", row.best_size},
                    {"meanSize", row.mean_size},
                    {"diversity", 100 * row.diversity},
                    {"played", is_last ? run.trials * run.unit.per_trial : played},
                    {"saved", saved}});
  }
  return rows;
}

Json ancestry_json(const RunSummary& run) {
  Json rows = Json::array();
  for (std::size_t index = 0; index < run.ancestry.size(); ++index) {
    if (!is_shown(index, run.ancestry.size(), most_ancestors_shown)) continue;
    const auto& [genome, fitness, generation, origin, terms] = run.ancestry[index];
    rows.push_back(
        {{"genome", genome}, {"fitness", fitness}, {"generation", generation}, {"origin", origin}});
    if (!terms.empty()) rows.back()["terms"] = terms;
  }
  return rows;
}

Json benchmarks_json(const RunSummary& run) {
  Json rows = Json::array();
  for (const Benchmark& benchmark : run.benchmarks) {
    if (benchmark.points.empty()) continue;
    Json points = Json::array();
    for (const auto& [generation, score, low, high] : benchmark.points)
      points.push_back(
          {{"generation", generation}, {"score", score}, {"low", low}, {"high", high}});
    rows.push_back(
        {{"opponent", benchmark.opponent}, {"games", benchmark.games}, {"points", points}});
  }
  return rows;
}

std::int64_t trials_after_generations(const RunSummary& run) {
  std::int64_t trials = run.trials;
  for (const gp::Generation& row : run.history) trials -= row.trials_played;
  return trials;
}

}  // namespace

std::string run_page(const RunSummary& run, const Page& page, Json data) {
  Json& json = data["run"];
  json = {{"best", run.best},
          {"fitness", run.fitness},
          {"fitnessLabel", run.fitness_label},
          {"fitnessNote", run.fitness_note},
          {"isRemeasured", run.is_fitness_remeasured && trials_after_generations(run) > 0},
          {"benchmarks", benchmarks_json(run)},
          {"playedAfter", trials_after_generations(run) * run.unit.per_trial},
          {"unit", run.unit.name},
          {"sizeUnit", run.size_unit},
          {"history", history_json(run)},
          {"ancestry", ancestry_json(run)},
          {"ancestors", run.ancestry.size()},
          {"settings", run.settings},
          {"figures", run.figures}};
  if (!run.best_dot.empty()) json["drawing"] = svg_from_dot(run.best_dot).value_or("");

  const auto asset = [](std::string_view name) {
    return embedded_file(embedded::report_assets(), name);
  };
  const std::string markup =
      fmt::format(fmt::runtime(asset("run.html")), fmt::arg("markup", page.markup));
  const std::string script = fmt::format("{}\n{}", asset("run.js"), page.script);
  const std::string style = fmt::format("{}\n{}", asset("run.css"), page.style);
  return render_page(
      {.title = page.title, .markup = markup, .script = script, .style = style, .charts = true},
      data);
}

std::string run_page(const RunSummary& run, const Page& page) {
  return run_page(run, page, Json::object());
}

}  // namespace evocard::report
