#pragma once

#include <functional>
#include <string>
#include <vector>

#include "evocard/cardplay/run_series.hpp"

namespace evocard::cardplay {

/// The scale of the experiments, which docs/results.md describes.
struct Study {
  std::vector<cardsim::Deck> decks;
  int runs = 10;  ///< Of each way to evolve; at least 2.
  int population = 60;
  int generations = 12;
  int games = 36;
  /// For each evolved tree against each of greedy and thesis, on unseen seeds.
  int test_games = 900;
  int search_games = 180;  ///< For each pair of the tree, the search, and the search with the tree.
  int iterations = 100;
  Seed seed = 1;
  int threads = 0;
  std::function<void(long, long)> progress = {};
};

/// One way to evolve. Each figure is a mean over the runs.
struct StudyArm {
  RunSeries series;
  arena::Estimate score = {};
  double games = 0;
  double seconds = 0;
  double nodes = 0;
};

struct StudyGain {
  std::string key;  ///< Such as "features".
  std::string meaning;
  arena::Estimate points;
};

struct StudyMatch {
  std::string a;
  std::string b;
  arena::Estimate score;
};

/// Intervals are 95%. Those of arms and gains are over runs, which share their seeds between arms.
struct StudyFindings {
  std::vector<StudyArm> arms;
  std::vector<StudyGain> gains = {};
  /// What a blended run takes with approximation, as shares of what it takes without.
  double games_with_approximation = 1;
  double time_with_approximation = 1;
  std::string tree = {};  ///< Of the first blended run: the one that the matches use.
  std::vector<StudyMatch> matches = {};
  LimitDraws limit_draws = {};  ///< Of the games that the runs count, and those that test them.
};

StudyFindings run_study(const cardsim::CardPool& cards, const Study& study);

/// As `series_files` gives them. They hold no times.
std::vector<std::pair<std::string, std::string>> study_files(const StudyFindings& findings);

}  // namespace evocard::cardplay
