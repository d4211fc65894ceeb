#include "evocard/cardplay/detail/matchups_report.hpp"

#include "embedded/cardplay_pages.hpp"
#include "evocard/report/detail/page.hpp"
#include "tournament/estimates.hpp"

namespace evocard::cardplay {
namespace {

std::string gain_text(const CardResults& card) {
  const std::optional<Estimate> gain = card.gain();
  if (!gain) return "     -";
  return fmt::format("{:+6.1f} ({:+.1f} to {:+.1f})", 100 * gain->value, 100 * gain->low,
                     100 * gain->high);
}

nlohmann::ordered_json card_results_json(const cardsim::Card& card, const CardResults& results) {
  nlohmann::ordered_json json{{"id", card.id}, {"name", card.name}, {"copies", results.copies}};
  json["drawn"] = with_score({}, results.drawn);
  json["not_drawn"] = with_score({}, results.not_drawn);
  json["gain"] = nullptr;
  if (const auto gain = results.gain())
    json["gain"] = {{"value", gain->value}, {"low", gain->low}, {"high", gain->high}};
  return json;
}

}  // namespace

std::string MatchupsReport::text() const {
  std::string text;
  for (std::size_t index = 0; const DeckResults& deck : results) {
    text += fmt::format("{}{}, played by {}: scores with 95% intervals\n\n",
                        text.empty() ? "" : "\n", matchups.decks[index++].name, matchups.agent);
    for (std::size_t opponent = 0; const PairedScore& score : deck.against) {
      text +=
          fmt::format("{}  against {}\n", score_text(score), matchups.opponents[opponent++].name);
    }
    text += fmt::format("{}  in all {} games\n", score_text(deck.overall), deck.overall.games());
    if (deck.forfeits > 0) {
      text += fmt::format("{} forfeited games are left out; the first had {}\n", deck.forfeits,
                          deck.first_forfeit);
    }
    text +=
        fmt::format("\n{:{}} {:{}}   Gain\n", " When drawn", score_width, " When not", score_width);
    for (const CardResults& card : deck.cards) {
      text +=
          fmt::format("{} {} {:{}}  {}x {}\n", score_text(card.drawn), score_text(card.not_drawn),
                      gain_text(card), score_width, card.copies, cards[card.card].name);
    }
  }
  return text;
}

nlohmann::ordered_json MatchupsReport::json() const {
  nlohmann::ordered_json json{{"agent", matchups.agent}, {"seed", matchups.conditions.seed}};
  for (std::size_t index = 0; const DeckResults& deck : results) {
    auto entry = with_score({{"name", matchups.decks[index++].name}}, deck.overall);
    entry["forfeits"] = deck.forfeits;
    if (deck.forfeits > 0) entry["first_forfeit"] = deck.first_forfeit;
    for (std::size_t opponent = 0; const PairedScore& score : deck.against) {
      entry["matchups"].push_back(
          with_score({{"opponent", matchups.opponents[opponent++].name}}, score));
    }
    for (const CardResults& card : deck.cards)
      entry["cards"].push_back(card_results_json(cards[card.card], card));
    json["decks"].push_back(std::move(entry));
  }
  return json;
}

std::string MatchupsReport::page() const {
  return report::render_page(
      {.title = results.size() == 1 ? "Matchups of " + matchups.decks.front().name : "Matchups",
       .script = embedded_file(embedded::cardplay_pages(), "matchups.js")},
      json());
}

}  // namespace evocard::cardplay
