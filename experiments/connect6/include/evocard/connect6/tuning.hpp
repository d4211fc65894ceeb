#pragma once

#include "evocard/arena/pairing.hpp"
#include "evocard/connect6/weights.hpp"
#include "evocard/gp/options.hpp"
#include "evocard/support/executor.hpp"

namespace evocard::connect6 {

/// What is evolved. The other part stays as in the weights that the run starts from.
enum class Tuned { weights, tree };

struct Tuning {
  Tuned part = Tuned::weights;
  Weights start = hand_set_weights();
  /// The search budget for each move.
  int nodes = 500;
};

struct TuningResult {
  Weights best;
  int generations = 0;
  std::int64_t games_played = 0;
};

/// A trial is a colour-swapped pair of games from a varied opening, against the starting weights or
/// the best of an earlier generation. Throws as gp::evolve does.
TuningResult tune(const Tuning& tuning, gp::Options options);

/// Colour-swapped pairs of games from varied openings, from the challenger's side. There may be
/// none.
arena::Pairing compare(const Weights& challenger, const Weights& holder, int pairs, int nodes,
                       Seed seed, const Executor& executor);

}  // namespace evocard::connect6
