#pragma once

#include <functional>
#include <optional>

#include "evocard/arena/pairing.hpp"
#include "evocard/connect6/weights.hpp"
#include "evocard/gp/options.hpp"
#include "evocard/support/executor.hpp"

namespace evocard::connect6 {

/// What is tuned. The rest stays as in the weights that the run starts from.
enum class Tuned {
  both,     ///< The weights are fitted to stored positions, and then the tree as for `tree`.
  tree,     ///< Its terms are evolved, and their factors fitted to stored positions.
  weights,  ///< By CMA-ES, on the results of games.
};

struct Tuning {
  /// By default `both`, or what a resumed run was tuning.
  std::optional<Tuned> part = {};
  Weights start = hand_set_weights();
  /// The search budget for each move.
  int nodes = 500;
  /// Called now and then while the games for the stored positions are played.
  std::function<void(long played, long games)> on_games = {};
};

struct TuningResult {
  Weights best;
  int generations = 0;
  std::int64_t games_played = 0;
};

/// A trial of the options is a pair of games. Throws as gp::evolve does.
TuningResult tune(const Tuning& tuning, gp::Options options);

/// Colour-swapped pairs of games from varied openings, from the challenger's side. There may be
/// none.
arena::Pairing compare(const Weights& challenger, const Weights& holder, int pairs, int nodes,
                       Seed seed, const Executor& executor);

}  // namespace evocard::connect6
