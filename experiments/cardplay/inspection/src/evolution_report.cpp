#include "evocard/cardplay/evolution_report.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "embedded/policy_pages.hpp"
#include "evocard/cardplay/inspection.hpp"
#include "evocard/gp/sums.hpp"
#include "evocard/support/text.hpp"
#include "evocard/support/text_table.hpp"
#include "front.hpp"
#include "outline.hpp"

namespace evocard::cardplay {
namespace {

using ReportJson = nlohmann::ordered_json;

ReportJson point_json(const report::Benchmark& benchmark, const report::Benchmark::Point& point) {
  return {{"opponent", benchmark.opponent},
          {"generation", point.generation},
          {"games", benchmark.games},
          {"score", point.score},
          {"low", point.low},
          {"high", point.high}};
}

std::string interval_text(double score, double low, double high) {
  return fmt::format("{:.0f}% ({:.0f} to {:.0f})", 100 * score, 100 * low, 100 * high);
}

std::string progress_text(const Evolved& evolved) {
  std::string text;
  for (const auto& [opponent, games, points] : evolved.benchmarks) {
    const auto& [generation, score, low, high] = points.back();
    text += fmt::format("Against {} it scores {} in {} new games", opponent,
                        interval_text(score, low, high), games);
    if (points.size() > 1) {
      text += fmt::format("; the best of generation {} scores {:.0f}%", points.front().generation,
                          100 * points.front().score);
    }
    text += ".\n";
  }
  return text + limit_draws_text(evolved.limit_draws);
}

void explain_fitness(const gp::Settings& settings, report::RunSummary& run) {
  const auto has_word = [&](const char* setting, const char* word) {
    const auto found = settings.find(setting);
    const std::string words = found == settings.end() ? "" : lower_case(found->second);
    return std::ranges::count(split_words(words), word) > 0;
  };
  if (has_word("method", "fitted")) {
    run.is_fitness_remeasured = false;
    run.fitness_label = "score in the generation's duel";
    run.fitness_note =
        "In each duel a challenger, which has new subtrees, meets the policy that it would "
        "replace. The best is its score, or a half if it lost, and so does not show progress.";
  } else if (has_word("opponents", "league")) {
    run.fitness_label = "score against the moving league";
    run.fitness_note =
        "This is the score in training, against a league of earlier leaders. The league improves "
        "too, so the fitness can fall while the policies get better: it does not show progress.";
  } else {
    run.fitness_label = "score in training";
    run.fitness_note =
        "This is the score against the training opponents. Each generation's best "
        "was picked partly for its luck, so its fitness flatters it.";
  }
}

}  // namespace

std::string evolution_text(const Evolved& evolved) {
  const agents::Policy& policy = evolved.policy;
  std::string tables;
  if (!policy.worths.empty())
    tables = fmt::format(", and worths for {} cards", policy.worths.size());
  if (!policy.class_weights.empty()) tables += ", and weights for each class";
  return fmt::format(
      "After {} generations and {} games, the best policy has {} nodes{}:\n\n{}\n{}\n{}",
      evolved.run.generations, evolved.games, policy.tree.size(), tables,
      inspection::in_lines(policy.formula()), progress_text(evolved),
      inspection::front_text(policy));
}

ReportJson evolution_json(const Evolved& evolved) {
  auto progress = ReportJson::array();
  for (const report::Benchmark& benchmark : evolved.benchmarks) {
    for (const auto& point : benchmark.points) progress.push_back(point_json(benchmark, point));
  }
  return {{"generations", evolved.run.generations},
          {"games_played", evolved.games},
          {"best", evolved.policy.formula()},
          {"fitness", evolved.run.fitness},
          {"nodes", evolved.policy.tree.size()},
          {"front", inspection::front_json(evolved.policy)},
          {"progress", progress},
          {"limit_draws", evolved.limit_draws}};
}

std::string evolution_page(const Evolved& evolved) {
  const agents::Language& language = *evolved.policy.language;
  const gp::Result<gp::Tree>& result = evolved.run;
  report::RunSummary run(
      result, [&](const gp::Tree& tree) { return inspection::formula_of(language, tree); });
  run.unit = {"games", 2};
  explain_fitness(result.settings, run);
  for (std::size_t index = 0; index < run.ancestry.size(); ++index) {
    for (const auto& [term, weight] : gp::split_sum(result.ancestry[index].genome))
      run.ancestry[index].terms[language.formula(term)] += weight;
  }
  run.benchmarks = evolved.benchmarks;
  run.best_dot = inspection::outline_dot(language, result.best);
  run.figures = {{"Nodes", std::to_string(result.best.size())}};
  const std::string script =
      std::string(embedded_file(embedded::policy_pages(), "front.js")) +
      "document.getElementById('front').replaceWith(frontSection(data) ?? '');";
  return report::run_page(run,
                          {.title = "The evolution of a card-play policy",
                           .markup = "<div id=\"front\"></div>",
                           .script = script},
                          {{"front", inspection::front_json(evolved.policy)},
                           {"frontFigure", inspection::front_svg(evolved.policy)}});
}

std::string series_text(const RunSeries& series, const Evolved& best) {
  using enum TextTable::Align;
  TextTable table({right, right, right, left, left});
  std::vector<std::string> cells{"Seed", "Games", "Nodes"};
  for (const report::Benchmark& benchmark : best.benchmarks)
    cells.push_back("Against " + benchmark.opponent);
  table.row(cells);
  for (const RunRecord& run : series.runs) {
    cells = {std::to_string(run.seed), std::to_string(run.games), std::to_string(run.nodes)};
    for (const report::Benchmark& benchmark : run.benchmarks) {
      const auto& [generation, score, low, high] = benchmark.points.back();
      cells.push_back(interval_text(score, low, high));
    }
    table.row(cells);
  }
  cells = {"Mean", "", ""};
  for (std::size_t opponent = 0; opponent < best.benchmarks.size(); ++opponent) {
    const auto [score, low, high] = series.curve(opponent).back().score;
    cells.push_back(interval_text(score, low, high));
  }
  return fmt::format("{}\nSeed {} did best, in part by luck.\n{}", table.row(cells).text(),
                     best.run.settings.at("seed"), evolution_text(best));
}

ReportJson series_json(const RunSeries& series, const Evolved& best) {
  ReportJson json = evolution_json(best);
  std::int64_t games = 0;
  for (const RunRecord& run : series.runs) {
    games += run.games;
    ReportJson& row =
        json["runs"].emplace_back(ReportJson{{"seed", run.seed},
                                             {"generations", run.games_by_generation.size()},
                                             {"games_played", run.games},
                                             {"best", run.formula},
                                             {"nodes", run.nodes},
                                             {"score", run.score()}});
    for (const report::Benchmark& benchmark : run.benchmarks)
      row["against"].push_back(point_json(benchmark, benchmark.points.back()));
  }
  json["games_played"] = games;
  for (std::size_t index = 0; const report::Benchmark& benchmark : best.benchmarks) {
    for (const auto& [generation, played, score] : series.curve(index++)) {
      json["curves"].push_back({{"opponent", benchmark.opponent},
                                {"generation", generation},
                                {"games_played", played},
                                {"score", score.value},
                                {"low", score.low},
                                {"high", score.high}});
    }
  }
  return json;
}

}  // namespace evocard::cardplay
