#pragma once

#include <functional>
#include <string>
#include <vector>

#include "evocard/arena/paired_score.hpp"
#include "evocard/cardsim/cards.hpp"
#include "evocard/support/random.hpp"

namespace evocard::cardplay {

/// The scale of the three experiments of the thesis, which docs/results.md cites.
struct Study {
  std::vector<cardsim::Deck> decks;
  int runs = 10;  ///< Of each way to evolve; at least 2.
  int population = 60;
  int generations = 12;
  int games = 36;
  int test_games =
      900;  ///< For each evolved tree against each of greedy and thesis, on unseen seeds.
  int search_games = 180;  ///< For each pair of the tree, the search, and the search with the tree.
  int iterations = 100;
  Seed seed = 1;
  int threads = 0;
  std::function<void(long, long)> progress = {};
};

/// One way to evolve. Each figure is a mean over the runs.
struct StudyArm {
  std::string name;
  arena::Estimate score;
  double games = 0;
  double seconds = 0;
  double nodes = 0;
};

struct StudyMatch {
  std::string a;
  std::string b;
  arena::Estimate score;
};

/// Intervals are 95%. Those of arms and gains are over runs, which share their seeds between arms.
struct StudyFindings {
  StudyArm thesis;
  StudyArm full;
  StudyArm full_without_approximation;
  arena::Estimate gain_from_primitives;
  arena::Estimate gain_from_approximation;
  std::string tree;  ///< Of the first full run: the one that the matches use.
  std::vector<StudyMatch> matches;
};

StudyFindings run_study(const cardsim::CardPool& cards, const Study& study);

}  // namespace evocard::cardplay
