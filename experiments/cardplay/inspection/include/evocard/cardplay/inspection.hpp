#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "evocard/agents/policy.hpp"
#include "evocard/arena/paired_score.hpp"
#include "evocard/cardplay/limit_draws.hpp"
#include "evocard/gp/evolve.hpp"
#include "evocard/report/run_page.hpp"

// What a policy does, in terms that a player can read.
namespace evocard::cardplay::inspection {

/// Which way the policy's score goes when a feature grows and all else stays.
enum class Push : std::uint8_t { none, more, mostly_more, either, mostly_less, less };

/// "wants more", and so on.
std::string_view in_words(Push push);

/// What one feature does for a policy. To be without it is to have it held at `typical`.
struct Influence {
  agents::Feature feature;
  float typical = 0;  ///< Its median in the probe decisions.
  Push push = Push::none;
  double slope = 0;            ///< The median change of the score for one more, where it changes.
  double choices_changed = 0;  ///< The share of probe decisions that go otherwise without it.
  /// How far below a half the policy scores without it, against the whole policy.
  std::optional<arena::Estimate> loss;
};

struct NamedPolicy {
  std::string name;
  gp::Tree tree;
};

struct Profile {
  NamedPolicy policy;
  gp::Tree simplified;
  std::vector<Influence> influences;  ///< Of the features that it reads, the most needed first.
};

/// A feature that two policies push differently.
struct Difference {
  agents::Feature feature;
  Push first = Push::none;
  Push second = Push::none;
};

/// A feature that two policies push the same way, but not equally hard.
struct WeightDifference {
  agents::Feature feature;
  double first = 0;  ///< The slopes.
  double second = 0;
  /// The second's weight over the first's. Scaling a whole policy changes none of its choices, so
  /// this is relative to the median feature that they share.
  double ratio = 1;
};

struct Comparison {
  Profile other;
  double agreement = 0;                  ///< The share of probe decisions with the same move.
  std::optional<arena::Estimate> score;  ///< Of the first policy against the other.
  std::vector<Difference> differences;
  std::vector<WeightDifference> weights;  ///< Those a tenth or more apart, the furthest first.
};

struct Findings {
  Profile profile;
  std::optional<Comparison> comparison;
  int games = 0;  ///< Behind each estimate.
  int decisions = 0;
  Seed seed = 0;
  LimitDraws limit_draws = {};  ///< Among the games of all the estimates.
};

struct Settings {
  std::vector<cardsim::Deck> decks;
  int games = 200;  ///< For each estimate, rounded up to whole pairs; 0 leaves the estimates out.
  Seed seed = 1;
  int threads = 0;
  /// Told how many of the estimates are done.
  std::function<void(int done, int total)> progress = {};
};

/// The same at any number of threads.
Findings inspect(const cardsim::CardPool& cards, const NamedPolicy& policy,
                 const std::optional<NamedPolicy>& other, const Settings& settings);

/// A formula that parses back to the tree, and that no command line takes for a flag.
std::string formula_of(const gp::Tree& policy);

/// Which of two policies is stronger, with the games behind that. Empty if none were played.
std::string verdict(const Findings& findings);

std::string to_text(const Findings& findings);
nlohmann::ordered_json to_json(const Findings& findings);
std::string to_page(const Findings& findings);

/// Every feature with its meaning, a line each.
std::string feature_list();

/// The page of a run of `evolve_policy`. It holds no times and no paths.
std::string evolution_page(const gp::Result<gp::Tree>& result,
                           std::vector<report::Benchmark> benchmarks);

}  // namespace evocard::cardplay::inspection
