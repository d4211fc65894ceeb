#include "evocard/connect6/tuning.hpp"

#include "evocard/gp/evolve.hpp"
#include "tuning/methods.hpp"

namespace evocard::connect6 {
namespace {

struct Kind {
  std::string_view problem;  ///< As a run's settings name it.
  Tuned part;
  decltype(&tune_by_games) method;
};

/// A fresh run takes the first that tunes its part.
constexpr std::array kinds{Kind{"connect6 fitted weights and tree", Tuned::both, tune_by_fitting},
                           Kind{"connect6 fitted tree", Tuned::tree, tune_by_fitting},
                           Kind{"connect6 weights", Tuned::weights, tune_by_games},
                           Kind{"connect6 tree", Tuned::tree, tune_by_games}};

Kind kind_of_run(std::optional<Tuned> part, const RunFolder* folder) {
  if (folder != nullptr) {
    gp::Settings saved = gp::saved_settings<gp::Tree>(*folder);
    if (saved.empty()) saved = gp::saved_settings<gp::RealVector>(*folder);
    const auto* const kind = std::ranges::find(kinds, saved["problem"], &Kind::problem);
    if (kind != kinds.end() && part.value_or(kind->part) == kind->part) return *kind;
  }
  return *std::ranges::find(kinds, part.value_or(Tuned::both), &Kind::part);
}

}  // namespace

TuningResult tune(const Tuning& tuning, gp::Options options) {
  options.claimed_folder = gp::claim_folder(options);
  const Kind kind = kind_of_run(tuning.part, options.claimed_folder.get());
  options.settings["problem"] = kind.problem;
  options.settings["nodes"] = std::to_string(tuning.nodes);
  options.settings["start"] = to_json(tuning.start);
  // Release 0.1.0 spelt very small numbers in another way.
  options.migrate_settings = [](gp::Settings& saved) {
    if (saved.contains("start")) saved["start"] = to_json(parse_weights(saved["start"]));
  };
  if (kind.method == tune_by_games) options.unit = {"games", 2};
  return kind.method(tuning, kind.part, options);
}

}  // namespace evocard::connect6
