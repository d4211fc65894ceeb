#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "evocard/arena/paired_score.hpp"
#include "evocard/cardplay/evolution.hpp"

// Several runs that differ only in their seeds, and what can be said of them together.
namespace evocard::cardplay {

struct RunRecord {
  RunRecord(const Evolved& evolved, Seed run_seed);

  Seed seed;
  std::int64_t games;
  std::size_t nodes;
  std::string formula;
  std::vector<report::Benchmark> benchmarks;
  std::vector<std::int64_t> games_by_generation;  ///< Played by its end, from generation 1 on.

  /// The result's mean score against the fixed opponents.
  [[nodiscard]] double score() const;
};

struct CurvePoint {
  int generation = 0;
  double games = 0;  ///< The mean over the runs, by the end of that generation.
  arena::Estimate score;
};

struct RunSeries {
  std::string name;
  std::vector<RunRecord> runs = {};

  /// Against one of the fixed opponents, for the generations that all the runs measured. The band
  /// is the 95% interval of the mean over the runs or, for a lone run, that of its games.
  [[nodiscard]] std::vector<CurvePoint> curve(std::size_t opponent) const;
};

/// The mean of two or more values, with Student's 95% interval.
arena::Estimate mean_over_runs(std::span<const double> values);

/// A figure or a table that goes on the page before the learning curves.
struct SeriesFindings {
  std::string title;
  std::string summary_svg = {};
  std::vector<std::pair<std::string, arena::Estimate>> gains = {};
};

/// Names and contents: runs.csv, curves.csv, a curves-OPPONENT.svg for each fixed opponent,
/// report.html and, if there is that figure, summary.svg. Each series needs a run.
std::vector<std::pair<std::string, std::string>> series_files(std::span<const RunSeries> series,
                                                              const SeriesFindings& findings);
std::vector<std::string> series_file_names(bool has_summary);

}  // namespace evocard::cardplay
