#include "fitted/challenge.hpp"

#include <algorithm>
#include <numeric>

#include "structure/screening.hpp"
#include "structure/stepwise.hpp"

namespace evocard::cardplay {
namespace {

/// Returns the indices of those that the challenger took.
std::vector<std::size_t> add_finalists(Stepwise& challenger, std::span<const Subtree> finalists,
                                       double node_price) {
  constexpr std::size_t most_added = 5;
  std::vector<std::size_t> order(finalists.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](std::size_t at) { return std::pair(-finalists[at].promise, at); });
  std::vector<std::size_t> added;
  for (const std::size_t index : order) {
    if (added.size() < most_added && challenger.add(finalists[index], index, node_price))
      added.push_back(index);
  }
  return added;
}

long terms_lacking(const Model& model, const Model& of_other) {
  return std::ranges::count_if(of_other.terms,
                               [&](const Term& term) { return !model.has(term.tree); });
}

}  // namespace

Challenge::Result Challenge::run(Model& model, std::vector<Subtree>& subtrees,
                                 const Evidence& evidence) const {
  const auto finalists = std::span(subtrees).first(evidence.basis - evidence.terms);
  std::vector<gp::Tree> trees(finalists.size());
  std::ranges::transform(finalists, trees.begin(), &Subtree::tree);
  const RegretSample sample(model, trees, setup.games, sampled_games, derive_seed(seed, 0),
                            duels.count);
  Stepwise holder(model, evidence, sample);
  Stepwise challenger = holder;
  holder.prune(room);

  // The regression sees only part of what a term gains, so it is charged only part of the
  // parsimony. In a full tree, a newcomer must also beat the term that would make room for it.
  const double least_price = setup.options.parsimony / 4;
  constexpr int usual_term = 8;
  double node_price =
      std::max(least_price, model.nodes() + usual_term > room ? holder.least_merit() : 0);
  screen(subtrees, model, evidence, node_price);
  std::vector<Subtree> exceptions;
  if (setup.options.approximation.estimate) {
    exceptions = card_exceptions(model, setup.words, evidence, (subtrees.size() + 15) / 16);
  } else {
    Random random(derive_seed(seed, 1));
    for (Subtree& subtree : subtrees) subtree.promise = random.uniform();
    node_price = 0;
  }
  const std::vector<std::size_t> tried = add_finalists(challenger, finalists, node_price);
  challenger.prune(room, least_price / 2);

  const Model changed = challenger.model();
  model = holder.model();
  Result result{.added = terms_lacking(model, changed),
                .dropped = terms_lacking(changed, model),
                .tried = static_cast<int>(tried.size())};
  bool wins = result.added + result.dropped > 0;
  if (wins && duel_games) {
    result.lead = duels.lead(changed.rounded_policy(), model.rounded_policy(), *duel_games,
                             derive_seed(seed, 2));
    wins = *result.lead >= setup.options.parsimony * (changed.nodes() - model.nodes());
  }
  if (wins) {
    model = changed;
  } else {
    result.added = result.dropped = 0;
    for (Term& term : model.terms) term.times_missed += changed.has(term.tree) ? 0 : 1;
    // The subtrees must prove themselves again.
    for (const std::size_t index : tried)
      subtrees[index] = {subtrees[index].tree, 0, subtrees[index].information / 3,
                         subtrees[index].promise};
  }
  for (Subtree& exception : exceptions) {
    if (std::ranges::count(subtrees, exception.tree, &Subtree::tree) == 0)
      subtrees.push_back(std::move(exception));
  }
  Stepwise& kept = wins ? challenger : holder;
  kept.prune(setup.training.max_nodes);
  result.policy = kept.model().rounded_policy();
  return result;
}

}  // namespace evocard::cardplay
