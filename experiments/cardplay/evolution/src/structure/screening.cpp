#include "structure/screening.hpp"

#include <algorithm>

#include "structure/regression.hpp"

namespace evocard::cardplay {

void screen(std::span<Subtree> subtrees, const Model& model, const Evidence& evidence,
            double node_price) {
  // Older evidence is about an older policy.
  constexpr double kept_share = 0.85;
  const Placer placer(model, evidence, first_columns(evidence.terms));
  for (std::size_t column = evidence.terms; Subtree & subtree : subtrees) {
    const double squares = evidence.squares[column];
    const Projection::Fit fit = placer.projection.fit(column++);
    const double earlier = kept_share * subtree.information;
    subtree.information = earlier + fit.squares;
    subtree.weight =
        (earlier * subtree.weight + (fit.is_new ? fit.gradient : 0)) / subtree.information;
    const double weight = credible_weight(subtree, evidence, noise_to_survive);
    subtree.promise = placer.place(subtree, fit, weight, node_price).promise;
    // One that adds nothing would otherwise outlive those that only look weak so far.
    if (!fit.is_new && subtree.promise <= 0) subtree.promise = -1;
    // A high power fits the usual positions, and then overrules all else in a rare one.
    constexpr double largest_mean_square = 1e4;
    if (subtree.tree.size() > 1 &&
        squares > largest_mean_square * static_cast<double>(evidence.decisions))
      subtree = {.tree = subtree.tree, .promise = -1};
  }
}

std::vector<Subtree> card_exceptions(const Model& model, const Vocabulary& words,
                                     const Evidence& evidence, std::size_t count) {
  if (!words.has_subtrees) return {};
  std::vector<Subtree> found;
  for (const auto& [word, card] : words.card_names) {
    for (const agents::Zone zone : agents::all_zones) {
      const auto sums = evidence.presences.find({zone, card->index});
      if (sums == evidence.presences.end()) continue;
      const gp::Tree presence = aggregate_of(agents::Aggregate::count, zone, {word});
      Subtree best{.tree = {}, .promise = 0};
      for (std::size_t term = 0; term < std::min(evidence.terms, PresenceSums::terms); ++term) {
        const double squares = sums->second.squares[term];
        if (squares == 0 || model.terms[term].tree.size() > 3) continue;
        Subtree one{{}, sums->second.gradient[term] / squares, squares};
        const double weight = credible_weight(one, evidence, noise_to_stand_out);
        one.promise = gain_of(weight * weight, squares, evidence);
        if (one.promise <= best.promise) continue;
        best = one;
        best.tree = gp::applied(gp::Op::multiply, {model.terms[term].tree, presence});
      }
      // It starts afresh, since this evidence ignores the model's other terms.
      if (!best.tree.empty()) found.push_back({.tree = best.tree, .promise = best.promise});
    }
  }
  std::ranges::sort(found, {}, [&](const Subtree& one) {
    return std::pair(-one.promise, words.language->formula(one.tree));
  });
  found.resize(std::min(found.size(), count));
  // Most were picked for their luck, so they rank below any subtree that has shown promise.
  for (Subtree& one : found) one.promise = 0;
  return found;
}

}  // namespace evocard::cardplay
