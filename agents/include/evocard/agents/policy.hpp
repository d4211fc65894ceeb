#pragma once

#include <memory>
#include <string_view>

#include "evocard/agents/agent.hpp"
#include "evocard/gp/tree.hpp"

namespace evocard::agents {

// A policy is a tree that scores a position for the player who is to move. Its variables are these
// features; the thesis's 13 come first, so a tree of the thesis's primitives is also a full one.

struct Feature {
  std::string_view name;
  std::string_view meaning;  ///< A noun phrase: "the mana that you have left".
};
std::span<const Feature> features();

const gp::PrimitiveSet& thesis_primitives();
const gp::PrimitiveSet& full_primitives();

/// Every feature of a position, for that side.
std::vector<float> feature_values(const cardsim::GameState& game, cardsim::Side side);

/// The champion's name that no file can share.
constexpr const char* built_in_policy = "built-in:champion";

/// "champion", a run's folder, a file or a formula, as a tree over the full primitives. Throws
/// InputError.
gp::Tree load_policy(std::string_view policy);

class DeckPrior;

/// The agent `tree`. A DeckPrior is slow to make, so many agents should share one.
std::unique_ptr<Agent> make_tree_agent(const gp::Tree& policy,
                                       std::shared_ptr<const DeckPrior> prior);

}  // namespace evocard::agents
