#include "deck_features.hpp"

#include <algorithm>

#include "evocard/support/text.hpp"

namespace evocard::cardplay {
namespace {

/// Whether the deck has no duplicates, only odd costs and only even ones, which some cards ask.
constexpr int condition_count = 3;

}  // namespace

DeckFeatures::DeckFeatures(const DeckSpace& space, const cardsim::CardPool& cards) {
  using cardsim::CardType;
  using cardsim::Keyword;
  Totals mean{};
  for (const cardsim::CardId id : space.candidates()) {
    const cardsim::Card& card = cards[id];
    const std::string text = lower_case(cards.description(id));
    const auto says = [&](const char* word) { return text.find(word) != std::string::npos; };
    const bool is_minion = card.type == CardType::minion;
    std::vector<double> values{std::min(card.cost, 10) / 2.0};
    for (const bool holds :
         {card.cost <= 1, card.cost == 2, card.cost >= 6, is_minion, says("draw"),
          card.has(Keyword::taunt), says("damage"), says("heal ") || says("armor"), card.cost == 3,
          card.cost == 4, card.type == CardType::weapon, card.secret,
          card.has(Keyword::charge) || card.has(Keyword::rush), card.has_deathrattle})
      values.push_back(holds ? 1 : 0);
    // How far a minion's stats are above those of a plain one of its cost.
    values.push_back(is_minion ? std::clamp(card.attack + card.health - 2 * card.cost, -6, 6) / 3.0
                               : 0);
    for (int race = 0; race < cardsim::race_count; ++race)
      values.push_back(card.is(static_cast<cardsim::Race>(race)) ? 1 : 0);

    Totals& shares = shares_.emplace_back();
    for (int total = 0; total < total_count; ++total) {
      shares[total] = static_cast<float>(values.at(total));
      mean[total] += shares[total] / static_cast<float>(space.candidates().size());
    }
    costs_.push_back(card.cost);
  }
  for (Totals& shares : shares_) {
    for (int total = 0; total < total_count; ++total) shares[total] -= mean[total];
  }
}

int DeckFeatures::count() const {
  return static_cast<int>(shares_.size()) + 2 * total_count +
         mixed_totals * (mixed_totals - 1) / 2 + 1 + condition_count;
}

void DeckFeatures::operator()(const gp::IntegerVector& genome, gp::Features& features) const {
  Totals totals{};
  int duplicates = 0;
  int odd_costs = 0;
  for (const int gene : genome) {
    if (!features.empty() && features.back().index == gene) {
      ++features.back().value;
      ++duplicates;
    } else {
      features.push_back({gene, 1});
    }
    const Totals& shares = shares_.at(gene);
    for (int total = 0; total < total_count; ++total) totals[total] += shares[total];
    odd_costs += costs_[gene] % 2;
  }

  // The factors set each weight's prior beside that of one copy of a card.
  constexpr double of_total = 0.5;
  constexpr double of_product = 0.03;
  constexpr double of_condition = 4;
  int index = static_cast<int>(shares_.size());
  const auto add = [&](double value) { features.push_back({index++, value}); };
  for (int first = 0; first < total_count; ++first) {
    add(of_total * totals[first]);
    for (int second = first; second < std::max(mixed_totals, first + 1); ++second)
      add(of_product * totals[first] * totals[second]);
  }
  add(of_total * duplicates);
  for (const bool holds : {duplicates == 0, odd_costs == std::ssize(genome), odd_costs == 0})
    add(holds ? of_condition : 0);
}

}  // namespace evocard::cardplay
