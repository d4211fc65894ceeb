#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "evocard/support/random.hpp"

namespace evocard {
class RunFolder;
}

namespace evocard::gp {

/// Names and values, as text.
using Settings = std::map<std::string, std::string>;

/// Ways to spend fewer trials; see docs/approximation.md. A problem with an exact fitness uses
/// only the cache.
struct Approximation {
  bool cache = true;     ///< Individuals that simplify or behave alike are evaluated once.
  bool estimate = true;  ///< A surrogate model screens children, and stands in for early trials.
  bool racing = true;    ///< Successive halving: individuals that fall behind play no more.

  static constexpr Approximation off() { return {false, false, false}; }
};

/// A row of a run's history. An exact fitness counts as one trial.
struct Generation {
  int number = 0;  ///< The random first population is 1.
  double best_fitness = 0;
  double mean_fitness = 0;
  int best_size = 0;
  double mean_size = 0;
  double diversity = 0;  ///< The share of distinct behaviours or, without those, genomes.
  std::int64_t trials_played = 0;
  std::int64_t trials_saved = 0;
  int cached = 0;     ///< Individuals that took the result of an equal one.
  int estimated = 0;  ///< Individuals that played no trial, since the surrogate was credible.
  int raced_out = 0;  ///< Individuals that played only some of the trials.
  /// Spearman's correlation of the surrogate's predictions with the trials that were then played.
  std::optional<double> rank_correlation = {};

  bool operator==(const Generation&) const = default;
};

/// What the history file calls trials: {"games", 2} if a trial is a pair of games.
struct TrialUnit {
  std::string name = "evaluations";
  int per_trial = 1;
};

struct Options {
  int population = 100;  ///< For MAP-Elites, the children of a generation.
  int generations = 50;  ///< Counting the first, random one.
  Seed seed = 1;
  int threads = 0;  ///< Zero is one for each core.

  std::optional<double> target = {};  ///< Stop at this fitness.
  int patience = 0;      ///< If not zero, stop after so many generations with no better fitness.
  double parsimony = 0;  ///< What each node or gene costs in selection.

  // For problems with trials.
  int trials = 16;  ///< In a full evaluation.
  int league = 8;   ///< The size of the hall of fame.
  Approximation approximation = {};
  TrialUnit unit = {};

  /// If given, gets settings.json, history.csv and checkpoints. One run at a time may use it.
  std::filesystem::path folder = {};
  bool resume = false;     ///< Go on from the folder's checkpoint, if it has one.
  bool overwrite = false;  ///< Replace a run that the folder holds.
  /// Whatever else decides the result. A run resumes only with the same settings.
  Settings settings = {};

  /// Called after each generation, on the thread that called `evolve`.
  std::function<void(const Generation&)> observer = {};

  /// Rewrites a saved run's settings before they are compared, if their spelling has changed.
  std::function<void(Settings&)> migrate_settings = {};
  /// The folder, if the caller has locked it already in order to add files of its own.
  std::shared_ptr<RunFolder> claimed_folder = {};

  /// If not zero, no generation but the first begins that could take their evaluations past this.
  std::int64_t max_evaluations = 0;
};

/// `claimed_folder`, or else `folder`, which this locks. Null for a run without a folder.
std::shared_ptr<RunFolder> claim_folder(const Options& options);

/// All of the options that decide a run's result. Throws InputError if they cannot work.
Settings checked_settings(const Options& options, bool has_trials);

/// The text of settings.json.
std::string settings_json(const Settings& settings);

/// The settings with what may change when a run is resumed: the version and the length.
Settings recorded_settings(Settings settings, const Options& options);

/// The text of history.csv.
std::string history_csv(std::span<const Generation> history, const TrialUnit& unit = {});

}  // namespace evocard::gp
