#include "evocard/cardplay/study.hpp"

#include <chrono>

#include <fmt/core.h>

#include "evocard/agents/tree_agent.hpp"
#include "evocard/cardplay/tournament.hpp"
#include "evocard/report/figure.hpp"

namespace evocard::cardplay {
namespace {

enum class StudyFeatures : std::uint8_t { thesis, classic, all };

struct ArmPlan {
  const char* name;
  StudyFeatures features;
  Method method;
  bool approximates = true;
};

enum ArmIndex : std::uint8_t {
  thesis_subtree,
  classic_blended,
  classic_blended_exact,
  classic_subtree,
  thesis_fitted,
  classic_fitted,
  all_fitted,
};

constexpr std::array<ArmPlan, 7> arm_plans{{
    {"thesis primitives", StudyFeatures::thesis, Method::subtree},
    {"full primitives", StudyFeatures::classic, Method::blended},
    {"full, approximation off", StudyFeatures::classic, Method::blended, false},
    {"36 features, thesis operators", StudyFeatures::classic, Method::subtree},
    {"thesis features, fitted", StudyFeatures::thesis, Method::fitted},
    {"36 features, fitted", StudyFeatures::classic, Method::fitted},
    {"whole language, fitted", StudyFeatures::all, Method::fitted},
}};

Training training_of(const ArmPlan& plan, const Study& study) {
  Training training{.decks = study.decks, .method = plan.method, .games = study.games};
  if (plan.features == StudyFeatures::thesis) training.primitives = Primitives::thesis;
  if (plan.features != StudyFeatures::classic) return training;
  for (const agents::Word& word :
       agents::Language::built_in()->words().first(agents::classic_feature_count))
    training.only.push_back(word.name);
  return training;
}

class StudyRunner {
 public:
  StudyRunner(const cardsim::CardPool& cards, const Study& study) : cards_(cards), study_(study) {
    for (const ArmPlan& plan : arm_plans) found_.arms.push_back({{plan.name}});
  }

  StudyFindings run() {
    const long steps = study_.runs * std::ssize(arm_plans) + 1;
    // The arms take turns, so that a busy spell of the machine falls on all of them.
    for (long step = 0; step + 1 < steps; ++step) {
      if (study_.progress) study_.progress(step, steps);
      add_run(static_cast<int>(step / std::ssize(arm_plans)), step % arm_plans.size());
    }
    for (std::size_t arm = 0; arm < arm_plans.size(); ++arm)
      found_.arms[arm].score = mean_over_runs(scores_[arm]);
    found_.gains = {{"features", "36 features in place of the thesis's 13",
                     gain({{classic_subtree, thesis_subtree}, {classic_fitted, thesis_fitted}})},
                    {"operators", "The fitted method in place of the thesis's operators",
                     gain({{thesis_fitted, thesis_subtree}, {classic_fitted, classic_subtree}})},
                    {"language", "The whole language in place of 36 features",
                     gain({{all_fitted, classic_fitted}})},
                    {"primitives", "36 features and blended sums together",
                     gain({{classic_blended, thesis_subtree}})},
                    {"approximation", "Fitness approximation",
                     gain({{classic_blended, classic_blended_exact}})}};
    const StudyArm& with = found_.arms[classic_blended];
    const StudyArm& without = found_.arms[classic_blended_exact];
    found_.games_with_approximation = with.games / without.games;
    found_.time_with_approximation = with.seconds / without.seconds;
    found_.tree = with.series.runs[0].formula;
    play_search_matches();
    return std::move(found_);
  }

 private:
  /// The mean difference over these pairs of arms.
  arena::Estimate gain(std::initializer_list<std::pair<ArmIndex, ArmIndex>> pairs) const {
    std::vector<double> differences(study_.runs);
    for (const auto& [of, over] : pairs) {
      for (int run = 0; run < study_.runs; ++run)
        differences[run] += (scores_[of][run] - scores_[over][run]) / std::ssize(pairs);
    }
    return mean_over_runs(differences);
  }

  std::vector<arena::Pairing> play(std::vector<Entrant> agents, int games, Seed seed,
                                   bool gauntlet) {
    Standings standings = play_tournament(
        cards_, {.agents = std::move(agents),
                 .decks = study_.decks,
                 .conditions = {.games = games, .seed = seed, .threads = study_.threads},
                 .schedule = {.mirror = true, .gauntlet = gauntlet}});
    add_draws(standings.limit_draws);
    return std::move(standings.pairings);
  }

  void add_draws(const LimitDraws& draws) {
    for (const auto& [limit, games] : draws) found_.limit_draws[limit] += games;
  }

  void add_run(int run, std::size_t index) {
    const ArmPlan& plan = arm_plans[index];
    Training training = training_of(plan, study_);
    // A fitted run would use all its games, so it gets only those of the run that it is set
    // against.
    if (plan.method == Method::fitted) {
      training.max_games = std::max<std::int64_t>(
          found_.arms[classic_subtree].series.runs.back().games, least_max_games);
    }
    const Seed seed = derive_seed(study_.seed, run, 0);
    const auto started = std::chrono::steady_clock::now();
    const Evolved evolved = evolve_policy(
        cards_, training,
        {.population = study_.population,
         .generations = study_.generations,
         .seed = seed,
         .threads = study_.threads,
         .parsimony = default_parsimony,
         .approximation = plan.approximates ? gp::Approximation() : gp::Approximation::off()});
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;
    StudyArm& arm = found_.arms[index];
    arm.seconds += taken.count() / study_.runs;
    arm.games += static_cast<double>(evolved.games) / study_.runs;
    arm.nodes += static_cast<double>(evolved.policy.tree.size()) / study_.runs;
    RunRecord& record = arm.series.runs.emplace_back(evolved, seed);
    add_draws(evolved.limit_draws);

    // The test is longer than the run's own, so it takes the place of that.
    const Entrant tree("tree", agent_with_policy("tree", evolved.policy, prior_));
    const auto pairings =
        play({tree, "greedy", "thesis"}, study_.test_games, derive_seed(study_.seed, run, 1), true);
    for (std::size_t opponent = 0; opponent < pairings.size(); ++opponent) {
      const auto [score, low, high] = pairings[opponent].score.estimate();
      record.benchmarks[opponent].games = study_.test_games;
      record.benchmarks[opponent].points.back() = {evolved.run.generations, score, low, high};
    }
    scores_[index].push_back(record.score());
  }

  void play_search_matches() {
    const std::array<std::string, 3> names{"MCTS with the tree", "MCTS with random rollouts",
                                           "the tree alone"};
    const std::string search = fmt::format("mcts:iterations={},policy=", study_.iterations);
    // The brackets keep a formula of one word from naming a file.
    const std::string formula = '(' + found_.tree + ')';
    for (const arena::Pairing& pairing :
         play({search + formula, search + "random", "tree:policy=" + formula}, study_.search_games,
              derive_seed(study_.seed, 0, 2), false)) {
      found_.matches.push_back(
          {names.at(pairing.a), names.at(pairing.b), pairing.score.estimate()});
    }
  }

  const cardsim::CardPool& cards_;
  const Study& study_;
  std::shared_ptr<const agents::DeckPrior> prior_ = std::make_shared<agents::DeckPrior>(cards_);
  StudyFindings found_;
  std::array<std::vector<double>, arm_plans.size()> scores_;  ///< By arm, and then by run.
};

}  // namespace

StudyFindings run_study(const cardsim::CardPool& cards, const Study& study) {
  return StudyRunner(cards, study).run();
}

std::vector<std::pair<std::string, std::string>> study_files(const StudyFindings& findings) {
  std::vector<RunSeries> series;
  report::IntervalFigure summary{.rows = {}, .axis_label = "Score against greedy and thesis (%)"};
  for (const StudyArm& arm : findings.arms) {
    series.push_back(arm.series);
    summary.rows.push_back(
        {arm.series.name, 100 * arm.score.value, 100 * arm.score.low, 100 * arm.score.high});
  }
  SeriesFindings shown{"A study of features and operators", to_svg(summary)};
  for (const StudyGain& gain : findings.gains) shown.gains.emplace_back(gain.meaning, gain.points);
  return series_files(series, shown);
}

}  // namespace evocard::cardplay
