#pragma once

#include "evocard/connect6/tuning.hpp"

namespace evocard::connect6 {

/// `part` is `both` or `tree`.
TuningResult tune_by_fitting(const Tuning& tuning, Tuned part, const gp::Options& options);

/// A trial is a colour-swapped pair of games from a varied opening, against the starting weights or
/// the best of an earlier generation. `part` is `weights`, or `tree` for a run of release 0.1.0.
TuningResult tune_by_games(const Tuning& tuning, Tuned part, const gp::Options& options);

}  // namespace evocard::connect6
