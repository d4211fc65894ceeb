#include "mulligan_report.hpp"

#include <algorithm>

#include "evocard/cardplay/figures.hpp"
#include "evocard/support/text_table.hpp"

namespace evocard::cardplay {
namespace {

/// "keep" or "replace" if the interval excludes zero, and otherwise nothing.
std::string verdict_on(const arena::PairedDifference& gain) {
  const arena::Estimate estimate = gain.estimate();
  if (estimate.low > 0) return "keep";
  return estimate.high < 0 ? "replace" : "";
}

void add_keeping_row(TextTable& table, const KeepingGain& gain, const std::string& name) {
  table.row({verdict_on(gain[0]), difference_text(gain[0]), verdict_on(gain[1]),
             difference_text(gain[1]), name});
}

nlohmann::ordered_json with_keeping(nlohmann::ordered_json object, const KeepingGain& gain) {
  object["play"] = difference_json(gain[0]);
  object["coin"] = difference_json(gain[1]);
  return object;
}

}  // namespace

std::string mulligan_text(const cardsim::CardPool& cards, const Matchups& matchups,
                          const DeckResults& deck) {
  std::vector<const CardResults*> by_cost;
  by_cost.reserve(deck.cards.size());
  for (const CardResults& card : deck.cards) by_cost.push_back(&card);
  std::ranges::sort(by_cost, {}, [&](const CardResults* card) {
    return std::tie(cards[card->card].cost, cards[card->card].name, card->card);
  });
  using enum TextTable::Align;
  TextTable table({left, {left, interval_width}, left, {left, interval_width}, left});
  table.row({"", "  On the play", "", "  With the Coin", "Card"});
  for (const CardResults* card : by_cost)
    add_keeping_row(table, card->keeping, cards[card->card].name);

  for (std::size_t at = 0; matchups.opponents.size() > 1 && at < matchups.opponents.size(); ++at) {
    table.line("").line("Against " + matchups.opponents[at].name + ", the clear cases:");
    for (const CardResults* card : by_cost) {
      const KeepingGain& gain = card->keeping_against[at];
      if (!verdict_on(gain[0]).empty() || !verdict_on(gain[1]).empty())
        add_keeping_row(table, gain, cards[card->card].name);
    }
  }
  return "The mulligan: the points of score gained by keeping a card rather than replacing it.\n"
         "Where there is no verdict, the games do not tell the two apart.\n\n" +
         table.text();
}

nlohmann::ordered_json mulligan_json(const Matchups& matchups, const CardResults& card) {
  if (card.keeping_against.empty()) return nullptr;
  nlohmann::ordered_json json = with_keeping({}, card.keeping);
  for (std::size_t at = 0; const KeepingGain& gain : card.keeping_against)
    json["against"].push_back(with_keeping({{"opponent", matchups.opponents[at++].name}}, gain));
  return json;
}

}  // namespace evocard::cardplay
