#include "evocard/cardplay/study.hpp"

#include <chrono>
#include <numeric>

#include <boost/math/distributions/students_t.hpp>
#include <fmt/core.h>

#include "evocard/agents/policy.hpp"
#include "evocard/cardplay/evolution.hpp"
#include "evocard/cardplay/tournament.hpp"
#include "evocard/gp/tree_io.hpp"

namespace evocard::cardplay {
namespace {

arena::Estimate mean_over_runs(const std::vector<double>& values) {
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

/// The runs of one way to evolve.
struct Arm {
  StudyArm summary;
  Primitives primitives;
  gp::Approximation approximation;
  std::vector<double> scores = {};
  std::vector<std::string> formulas = {};
};

arena::Estimate gain(const Arm& of, const Arm& over) {
  std::vector<double> differences(of.scores.size());
  std::ranges::transform(of.scores, over.scores, differences.begin(), std::minus());
  return mean_over_runs(differences);
}

Tournament mirror_games(const Study& study, std::vector<Entrant> agents, int games, Seed seed) {
  return {.agents = std::move(agents),
          .decks = study.decks,
          .conditions = {.games = games, .seed = seed, .threads = study.threads},
          .schedule = {.mirror = true}};
}

void add_run(const cardsim::CardPool& cards, const Study& study, int run, Arm& arm) {
  const auto started = std::chrono::steady_clock::now();
  const auto result = evolve_policy(
      cards, {.decks = study.decks, .primitives = arm.primitives, .games = study.games},
      {.population = study.population,
       .generations = study.generations,
       .seed = derive_seed(study.seed, run, 0),
       .threads = study.threads,
       .parsimony = default_parsimony,
       .approximation = arm.approximation});
  arm.summary.seconds +=
      std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count() /
      study.runs;
  arm.summary.games += static_cast<double>(games_played(result)) / study.runs;
  arm.summary.nodes += static_cast<double>(result.best.size()) / study.runs;
  arm.formulas.push_back(gp::to_formula(agents::full_primitives(), result.best));

  Tournament test = mirror_games(study, {"tree:policy=" + arm.formulas.back(), "greedy", "thesis"},
                                 study.test_games, derive_seed(study.seed, run, 1));
  test.schedule.gauntlet = true;
  const std::vector<arena::Pairing> pairings = play_tournament(cards, test).pairings;
  arm.scores.push_back((pairings[0].score.estimate().value + pairings[1].score.estimate().value) /
                       2);
}

std::vector<StudyMatch> search_matches(const cardsim::CardPool& cards, const Study& study,
                                       const std::string& formula) {
  const std::array<std::string, 3> names{"MCTS with the tree", "MCTS with random rollouts",
                                         "the tree alone"};
  const std::string search = fmt::format("mcts:iterations={},policy=", study.iterations);
  const Tournament tournament =
      mirror_games(study, {search + formula, search + "random", "tree:policy=" + formula},
                   study.search_games, derive_seed(study.seed, 0, 2));
  std::vector<StudyMatch> matches;
  for (const arena::Pairing& pairing : play_tournament(cards, tournament).pairings) {
    matches.push_back({names.at(pairing.a), names.at(pairing.b), pairing.score.estimate()});
  }
  return matches;
}

}  // namespace

StudyFindings run_study(const cardsim::CardPool& cards, const Study& study) {
  const auto named = [](const char* name) { return StudyArm{.name = name, .score = {}}; };
  Arm thesis{named("thesis primitives"), Primitives::thesis, {}};
  Arm full{named("full primitives"), Primitives::full, {}};
  Arm exact{named("full, approximation off"), Primitives::full, gp::Approximation::off()};
  // The arms take turns, so that a busy spell of the machine falls on all of them.
  for (int run = 0; run < study.runs; ++run) {
    if (study.progress) study.progress(run, study.runs + 1);
    for (Arm* arm : {&thesis, &full, &exact}) add_run(cards, study, run, *arm);
  }
  for (Arm* arm : {&thesis, &full, &exact}) arm->summary.score = mean_over_runs(arm->scores);
  return {thesis.summary,
          full.summary,
          exact.summary,
          gain(full, thesis),
          gain(full, exact),
          full.formulas[0],
          search_matches(cards, study, full.formulas[0])};
}

}  // namespace evocard::cardplay
