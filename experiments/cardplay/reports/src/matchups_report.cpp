#include "evocard/cardplay/matchups_report.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "embedded/result_pages.hpp"
#include "evocard/agents/agent_name.hpp"
#include "evocard/report/page.hpp"
#include "evocard/support/text.hpp"
#include "evocard/support/text_table.hpp"
#include "score_json.hpp"

namespace evocard::cardplay {
namespace {

/// Fits any score or impact with its interval, so that the tables of all the decks line up.
constexpr std::size_t interval_width = 23;

/// What rounds to zero has no sign.
std::string signed_points(double share) {
  const std::string text = fmt::format("{:+.1f}", 100 * share);
  return text.substr(1) == "0.0" ? "0.0" : text;
}

std::string impact_text(const arena::PairedDifference& impact) {
  if (impact.games() == 0) return "     -";
  const auto [value, low, high] = impact.estimate();
  return fmt::format("{:>6} ({} to {})", signed_points(value), signed_points(low),
                     signed_points(high));
}

std::string played_text(std::optional<double> played) {
  if (!played) return "-";
  return *played == 0 ? "never" : fmt::format("{:.1f}%", 100 * *played);
}

std::string opponents_text(const Matchups& matchups, const DeckResults& deck) {
  std::vector<std::size_t> order(deck.against.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(
      order, {}, [&](std::size_t at) { return std::pair(-deck.against[at].estimate().value, at); });
  TextTable table({{TextTable::left, interval_width}, TextTable::left});
  for (const std::size_t at : order)
    table.row({score_text(deck.against[at]), "against " + matchups.opponents[at].name});
  table.row({score_text(deck.overall), fmt::format("in all {} games", deck.overall.games())});
  std::string text = table.text();
  if (deck.forfeits + deck.impact_forfeits > 0) {
    text += fmt::format("{} forfeited games are left out, and {} with a filler; the first had {}\n",
                        deck.forfeits, deck.impact_forfeits, deck.first_forfeit);
  }
  if (deck.search_disagrees()) {
    text += fmt::format(
        "\nWith a small search on both sides, the deck scores {} in {} games.\n"
        "The two disagree: the deck's strength depends on how well it is played.\n",
        trim(score_text(deck.with_search)), deck.with_search.games());
  } else if (deck.with_search.games() > 0) {
    text += fmt::format("\n{} games with a small search on both sides agree with that score.\n",
                        deck.with_search.games());
  }
  return text + limit_draws_text(deck.limit_draws);
}

bool is_fitted(const Matchups& matchups, const std::string& agent) {
  return matchups.policy && takes_fitted_policy(agent);
}

std::string pilot_text(const Matchups& matchups, const std::string& agent) {
  return agent + (is_fitted(matchups, agent) ? " (fitted to these decks)" : "");
}

std::string cards_text(const cardsim::CardPool& cards, const DeckResults& deck) {
  const std::string legend = fmt::format(
      "Impact is the points of score lost when a plain {0}-mana {0}/{0} replaces each copy.\n"
      "Played is the share of the games in which the card was drawn.\n\n",
      filler_size);
  TextTable table({{TextTable::left, interval_width}, TextTable::right, TextTable::left});
  table.row({"Impact", "Played", "Card"});
  std::string warnings;
  for (const CardResults& card : deck.cards) {
    const std::string& name = cards[card.card].name;
    table.row({impact_text(card.impact), played_text(card.played()),
               fmt::format("{}x {}", card.copies, name)});
    if (card.played() == 0.0) {
      warnings += fmt::format(
          "{} was never played, though drawn in {} games: these figures do not show what it "
          "does.\n",
          name, card.drawn.games());
    }
  }
  return legend + table.text() + (warnings.empty() ? "" : '\n' + warnings);
}

nlohmann::ordered_json estimate_json(const arena::Estimate& estimate) {
  return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

nlohmann::ordered_json card_results_json(const cardsim::Card& card, const CardResults& results) {
  nlohmann::ordered_json json{{"id", card.id}, {"name", card.name}, {"copies", results.copies}};
  json["impact"] = results.impact.games() > 0 ? estimate_json(results.impact.estimate()) : nullptr;
  json["impact_games"] = results.impact.games();
  json["played"] = nullptr;
  if (const auto played = results.played()) json["played"] = *played;
  json["drawn"] = with_score({}, results.drawn);
  json["not_drawn"] = with_score({}, results.not_drawn);
  const std::optional<arena::Estimate> gain = results.gain();
  json["gain"] = gain ? estimate_json(*gain) : nullptr;
  return json;
}

}  // namespace

std::string MatchupsReport::text() const {
  std::string text;
  for (std::size_t index = 0; const DeckResults& deck : results) {
    text += fmt::format(
        "{}{}, played by {}, against decks played by {}\n"
        "The 95% intervals are for these pilots; others may do better or worse with the deck.\n\n"
        "{}\n{}",
        text.empty() ? "" : "\n", matchups.decks[index++].name,
        pilot_text(matchups, matchups.agent), pilot_text(matchups, matchups.opponent_agent),
        opponents_text(matchups, deck), cards_text(cards, deck));
  }
  return text;
}

nlohmann::ordered_json MatchupsReport::json() const {
  nlohmann::ordered_json json{{"agent", matchups.agent},
                              {"opponent", matchups.opponent_agent},
                              {"fitted", is_fitted(matchups, matchups.agent) ||
                                             is_fitted(matchups, matchups.opponent_agent)},
                              {"seed", matchups.conditions.seed},
                              {"filler", fmt::format("{0}-mana {0}/{0}", filler_size)}};
  for (std::size_t index = 0; const DeckResults& deck : results) {
    auto entry = with_score({{"name", matchups.decks[index++].name}}, deck.overall);
    if (deck.with_search.games() > 0) {
      entry["search"] = with_score(
          {{"agent", checking_search}, {"disagrees", deck.search_disagrees()}}, deck.with_search);
    }
    entry["forfeits"] = deck.forfeits;
    entry["impact_forfeits"] = deck.impact_forfeits;
    entry["limit_draws"] = deck.limit_draws;
    if (!deck.first_forfeit.empty()) entry["first_forfeit"] = deck.first_forfeit;
    for (std::size_t opponent = 0; const arena::PairedScore& score : deck.against) {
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
  nlohmann::ordered_json data = json();
  data["agent"] = pilot_text(matchups, agents::shareable_name(matchups.agent));
  data["opponent"] = pilot_text(matchups, agents::shareable_name(matchups.opponent_agent));
  return report::render_page(
      {.title = results.size() == 1 ? "Matchups of " + matchups.decks.front().name : "Matchups",
       .script = embedded_file(embedded::result_pages(), "matchups.js")},
      data);
}

}  // namespace evocard::cardplay
