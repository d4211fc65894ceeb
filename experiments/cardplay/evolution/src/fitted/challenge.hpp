#pragma once

#include <optional>

#include "fitted/duel.hpp"
#include "fitted/state.hpp"

namespace evocard::cardplay {

/// The most subtrees of a population that are finalists, and so may enter a challenger.
constexpr std::size_t most_finalists = 24;

/// The step that changes a model's terms.
struct Challenge {
  const RunSetup& setup;
  Duels& duels;
  int room = 0;           ///< The most nodes that the model may have afterwards.
  int sampled_games = 0;  ///< For its RegretSample.
  /// Without a duel the challenger always wins.
  std::optional<long> duel_games;
  Seed seed = 0;

  struct Result {
    agents::Policy policy = {};  ///< The resulting model, cut down to the run's limit of nodes.
    std::optional<double> lead = {};  ///< The challenger's, if there was a duel.
    long added = 0;                   ///< Terms, if the challenger won.
    long dropped = 0;
    int tried = 0;  ///< The subtrees that were in the challenger.
  };

  /// Screens the subtrees by the evidence of their round, and gives the most promising to a
  /// challenger, which replaces the model if it wins a duel against it.
  Result run(Model& model, std::vector<Subtree>& subtrees, const Evidence& evidence) const;
};

}  // namespace evocard::cardplay
