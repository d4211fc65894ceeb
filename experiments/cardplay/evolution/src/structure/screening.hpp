#pragma once

#include <span>
#include <vector>

#include "fitting/learner.hpp"
#include "structure/subtrees.hpp"

namespace evocard::cardplay {

/// Updates each subtree with a round's evidence, whose candidates they were. A subtree promises
/// what it would gain as a new term, or in place of one of the model's, whichever is more. Each
/// node that it adds is charged at `node_price`.
void screen(std::span<Subtree> subtrees, const Model& model, const Evidence& evidence,
            double node_price);

/// Up to `count` subtrees such as `count(enemy_board, is("Doomsayer")) * my_attack`: those for
/// which the evidence shows most clearly that a card changes what a term is worth.
std::vector<Subtree> card_exceptions(const Model& model, const Vocabulary& words,
                                     const Evidence& evidence, std::size_t count);

}  // namespace evocard::cardplay
