#include "evocard/cardsim/analysis.hpp"

#include <algorithm>
#include <variant>

#include "program/sources.hpp"

namespace evocard::cardsim {

std::vector<CardId> representative_hand_cards(const CardPool& cards, std::span<const CardId> chosen,
                                              std::span<const CardId> candidates) {
  const detail::Program& program = detail::program_of(cards);
  std::vector<CardId> result(chosen.begin(), chosen.end());
  for (const detail::Source& source : program.sources) {
    const auto* const hand = std::get_if<detail::source::Hand>(&source.kind);
    if (hand == nullptr) continue;
    const auto passes = [&](CardId card) { return program.passes(card, hand->filter); };
    if (std::ranges::any_of(result, passes)) continue;
    if (const auto found = std::ranges::find_if(candidates, passes); found != candidates.end())
      result.push_back(*found);
  }
  return result;
}

}  // namespace evocard::cardsim
