#pragma once

#include <vector>

#include "fitting/model.hpp"
#include "structure/vocabulary.hpp"

namespace evocard::cardplay {

/// A term that the policy lacks, with what screening has found of it so far.
struct Subtree {
  gp::Tree tree;
  double weight = 0;       ///< The one that it would get.
  double information = 0;  ///< The squared departures behind that weight.
  /// The gain in score that it promises, beyond what its nodes would gain in other use.
  double promise = 0;
};

/// The next population: the most promising of `screened`, best first, and then new subtrees. Those
/// are grown at random, or bred from the promising ones and from the model's own terms. With
/// `merges_twins`, a subtree that simplifies to a known one is bred again, and counted in `twins`.
std::vector<Subtree> next_subtrees(std::vector<Subtree> screened, const Model& model,
                                   const Vocabulary& words, std::size_t population,
                                   bool merges_twins, Random& random, int& twins);

}  // namespace evocard::cardplay
