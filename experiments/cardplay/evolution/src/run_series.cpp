#include "evocard/cardplay/run_series.hpp"

#include <algorithm>
#include <numeric>

#include <boost/math/distributions/students_t.hpp>
#include <nlohmann/json.hpp>

#include "embedded/series_pages.hpp"
#include "evocard/report/figure.hpp"
#include "evocard/report/page.hpp"
#include "evocard/support/text.hpp"
#include "measure.hpp"

namespace evocard::cardplay {
namespace {

std::string runs_csv(std::span<const RunSeries> all) {
  std::string csv = "series,seed,generations,games,nodes";
  for (const char* opponent : benchmark_opponents)
    csv += fmt::format(",score_{0},low_{0},high_{0},games_{0}", opponent);
  csv += ",formula\n";
  for (const RunSeries& series : all) {
    for (const RunRecord& run : series.runs) {
      csv += fmt::format("{},{},{},{},{}", csv_text(series.name), run.seed,
                         run.games_by_generation.size(), run.games, run.nodes);
      for (const report::Benchmark& benchmark : run.benchmarks) {
        const auto& [generation, score, low, high] = benchmark.points.back();
        csv += fmt::format(",{:.4f},{:.4f},{:.4f},{}", score, low, high, benchmark.games);
      }
      csv += ',' + csv_text(run.formula) + '\n';
    }
  }
  return csv;
}

std::string curves_csv(std::span<const RunSeries> all) {
  std::string csv = "series,opponent,generation,games,runs,score,low,high\n";
  for (const RunSeries& series : all) {
    for (std::size_t opponent = 0; opponent < benchmark_opponents.size(); ++opponent) {
      for (const auto& [generation, games, score] : series.curve(opponent)) {
        csv += fmt::format("{},{},{},{:.0f},{},{:.4f},{:.4f},{:.4f}\n", csv_text(series.name),
                           benchmark_opponents[opponent], generation, games, series.runs.size(),
                           score.value, score.low, score.high);
      }
    }
  }
  return csv;
}

std::string curves_svg(std::span<const RunSeries> all, std::size_t opponent) {
  report::LineFigure figure{
      .series = {},
      .x_label = "Games played",
      .y_label = fmt::format("Score against {} (%)", benchmark_opponents[opponent])};
  for (const RunSeries& series : all) {
    report::FigureSeries& line = figure.series.emplace_back(all.size() > 1 ? series.name : "");
    for (const auto& [generation, games, score] : series.curve(opponent))
      line.points.push_back({games, 100 * score.value, 100 * score.low, 100 * score.high});
  }
  return to_svg(figure);
}

std::string curves_name(const char* opponent) { return fmt::format("curves-{}.svg", opponent); }

nlohmann::ordered_json runs_for_page(std::span<const RunSeries> all) {
  auto rows = nlohmann::ordered_json::array();
  for (const RunSeries& series : all) {
    for (const RunRecord& run : series.runs) {
      // A seed may have more digits than a script's numbers.
      rows.push_back({{"series", series.name},
                      {"seed", std::to_string(run.seed)},
                      {"games", run.games},
                      {"nodes", run.nodes}});
      for (const report::Benchmark& benchmark : run.benchmarks) {
        const auto& [generation, score, low, high] = benchmark.points.back();
        rows.back()["scores"].push_back({{"score", score}, {"low", low}, {"high", high}});
      }
    }
  }
  return rows;
}

}  // namespace

RunRecord::RunRecord(const Evolved& evolved, Seed run_seed)
    : seed(run_seed),
      games(evolved.games),
      nodes(evolved.policy.tree.size()),
      formula(evolved.policy.formula()),
      benchmarks(evolved.benchmarks) {
  std::int64_t played = 0;
  for (const gp::Generation& row : evolved.run.history)
    games_by_generation.push_back(played += 2 * row.trials_played);
}

double RunRecord::score() const {
  double total = 0;
  for (const report::Benchmark& benchmark : benchmarks) total += benchmark.points.back().score;
  return total / static_cast<double>(benchmarks.size());
}

std::vector<CurvePoint> RunSeries::curve(std::size_t opponent) const {
  using Point = report::Benchmark::Point;
  std::vector<CurvePoint> points;
  const std::vector<Point>& of_first = runs.at(0).benchmarks.at(opponent).points;
  for (const Point& first : of_first) {
    CurvePoint point{first.generation, 0, {first.score, first.low, first.high}};
    std::vector<double> scores;
    for (const RunRecord& run : runs) {
      const std::vector<Point>& own = run.benchmarks[opponent].points;
      // The results go together even if a limit on games ended the runs in different generations.
      const auto same = &first == &of_first.back()
                            ? own.end() - 1
                            : std::ranges::find(own, first.generation, &Point::generation);
      if (same == own.end()) break;
      scores.push_back(same->score);
      point.games += static_cast<double>(run.games_by_generation.at(same->generation - 1)) /
                     static_cast<double>(runs.size());
    }
    if (scores.size() < runs.size()) continue;
    if (scores.size() > 1) point.score = mean_over_runs(scores);
    point.score = {point.score.value, std::max(point.score.low, 0.0),
                   std::min(point.score.high, 1.0)};
    points.push_back(point);
  }
  return points;
}

arena::Estimate mean_over_runs(std::span<const double> values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  // With long doubles, Boost's start-up code throws under Valgrind, which does not have them.
  using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
  const boost::math::students_t_distribution<double, InDoubles> student(count - 1);
  const double margin = quantile(student, 0.975) * std::sqrt(squares / (count - 1) / count);
  return {mean, mean - margin, mean + margin};
}

std::vector<std::string> series_file_names(bool has_summary) {
  std::vector<std::string> names{"runs.csv", "curves.csv", "report.html"};
  for (const char* opponent : benchmark_opponents) names.push_back(curves_name(opponent));
  if (has_summary) names.emplace_back("summary.svg");
  return names;
}

std::vector<std::pair<std::string, std::string>> series_files(std::span<const RunSeries> series,
                                                              const SeriesFindings& findings) {
  std::vector<std::pair<std::string, std::string>> files{{"runs.csv", runs_csv(series)},
                                                         {"curves.csv", curves_csv(series)}};
  nlohmann::ordered_json data{{"opponents", benchmark_opponents},
                              {"runs", runs_for_page(series)},
                              {"seriesCount", series.size()},
                              {"gains", nlohmann::ordered_json::array()}};
  const auto add_figure = [&](const std::string& name, const std::string& heading,
                              std::string svg) {
    data["figures"].push_back({{"file", name}, {"heading", heading}, {"svg", svg}});
    files.emplace_back(name, std::move(svg));
  };
  for (std::size_t index = 0; const char* opponent : benchmark_opponents) {
    add_figure(curves_name(opponent), fmt::format("Learning against {}", opponent),
               curves_svg(series, index++));
  }
  if (!findings.summary_svg.empty()) add_figure("summary.svg", "The results", findings.summary_svg);
  for (const auto& [label, gain] : findings.gains) {
    data["gains"].push_back(
        {{"label", label}, {"value", gain.value}, {"low", gain.low}, {"high", gain.high}});
  }
  const std::string_view script = embedded_file(embedded::series_pages(), "series.js");
  files.emplace_back("report.html",
                     report::render_page({.title = findings.title, .script = script}, data));
  return files;
}

}  // namespace evocard::cardplay
