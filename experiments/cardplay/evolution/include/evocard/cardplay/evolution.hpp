#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "evocard/agents/policy.hpp"
#include "evocard/cardplay/limit_draws.hpp"
#include "evocard/gp/result.hpp"
#include "evocard/report/run_page.hpp"

// docs/evolving.md explains the methods and every choice here.
namespace evocard::cardplay {

enum class Primitives : std::uint8_t {
  thesis,  ///< The thesis's 13 features and its functions.
  basic,   ///< The whole language but for the hand-made judgements.
  linear,  ///< A weighted sum of the first 36 features, with worths and class weights.
  full,
};

enum class Method : std::uint8_t {
  fitted,   ///< Subtrees evolve, gradients fit the numbers, and games decide what stays.
  blended,  ///< A population of weighted sums, judged by games alone.
  subtree,  ///< Koza's operators, judged by games alone, as in the thesis.
};

constexpr std::array<std::string_view, 4> primitives_names{"thesis", "basic", "linear", "full"};
constexpr std::array<std::string_view, 3> method_names{"fitted", "blended", "subtree"};

/// The score that a node costs: a term must win a game in 5,000 to be worth its room.
constexpr double default_parsimony = 0.00005;

/// The least `max_games` that leaves room for a run.
constexpr int least_max_games = 200;

struct Training {
  std::vector<cardsim::Deck> decks;
  /// If given, the decks meet these instead of their mirrors.
  std::vector<cardsim::Deck> against = {};

  Primitives primitives = Primitives::full;
  std::vector<agents::Definition> definitions = {};
  std::vector<std::string> only = {};  ///< If given, the names that replace the primitives' own.
  std::vector<std::string> without = {};

  /// By default `subtree` for the thesis's primitives, and otherwise `fitted`. A stopped run goes
  /// on with its own.
  std::optional<Method> method = {};
  std::optional<agents::Policy> start = {};
  std::string agent = "tree";  ///< Plays the games that decide, with the policy on trial.
  /// Taken in rotation: any agent, "self" for the latest leader, or "league" for an earlier one.
  /// The default depends on the method.
  std::vector<std::string> opponents = {};

  int games = 72;     ///< A generation plays at most this many for each member of the population.
  int max_nodes = 0;  ///< Zero is the method's default.
  std::int64_t max_games = 0;  ///< Of the whole run; zero sets no limit.
};

struct Evolved {
  agents::Policy policy;     ///< With its front, and the run's settings as its notes.
  gp::Result<gp::Tree> run;  ///< Its trees are in the policy's language.
  /// The leaders of some generations, and then the result, against `greedy` and `thesis`.
  std::vector<report::Benchmark> benchmarks = {};
  std::int64_t games = 0;  ///< Every game that was played, for any purpose.
  /// Of those. The methods that judge by games alone count only the games that measure the result.
  LimitDraws limit_draws = {};
};

/// Throws InputError for what `evolve_policy` would refuse of the decks, features and agents.
void check_training(const cardsim::CardPool& cards, const Training& training);

/// One seed gives one result, at any number of threads or ranks and however often the run was
/// stopped or extended. Throws InputError, also if an opponent forfeits, and Interrupted after
/// Ctrl-C if the options name a folder.
Evolved evolve_policy(const cardsim::CardPool& cards, const Training& training,
                      gp::Options options);

}  // namespace evocard::cardplay
