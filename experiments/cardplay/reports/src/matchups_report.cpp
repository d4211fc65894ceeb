#include "evocard/cardplay/matchups_report.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "comparison_report.hpp"
#include "embedded/result_pages.hpp"
#include "evocard/agents/agent_name.hpp"
#include "evocard/cardplay/figures.hpp"
#include "evocard/report/page.hpp"
#include "evocard/support/text.hpp"
#include "evocard/support/text_table.hpp"
#include "mulligan_report.hpp"

namespace evocard::cardplay {
namespace {

std::string turn_text(const std::optional<arena::Estimate>& turn) {
  if (!turn) return "   -";
  return fmt::format("{:4.1f} ({:.1f} to {:.1f})", turn->value, turn->low, turn->high);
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
      "Played is the share of the games in which the card was drawn.\n"
      "Turn is the mean of the deck's own turns on which it was first played.\n\n",
      filler_size);
  TextTable table(
      {{TextTable::left, interval_width}, TextTable::right, TextTable::left, TextTable::left});
  table.row({"Impact", "Played", "Turn", "Card"});
  std::string warnings;
  for (const CardResults& card : deck.cards) {
    const std::string& name = cards[card.card].name;
    table.row({difference_text(card.impact), played_text(card.played()), turn_text(card.turn()),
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

nlohmann::ordered_json card_results_json(const cardsim::Card& card, const Matchups& matchups,
                                         const CardResults& results) {
  nlohmann::ordered_json json{
      {"id", card.id}, {"name", card.name}, {"cost", card.cost}, {"copies", results.copies}};
  json["impact"] = results.impact.games() > 0 ? estimate_json(results.impact.estimate()) : nullptr;
  json["impact_games"] = results.impact.games();
  json["played"] = nullptr;
  if (const auto played = results.played()) json["played"] = *played;
  json["drawn"] = with_score({}, results.drawn);
  json["not_drawn"] = with_score({}, results.not_drawn);
  json["gain"] = estimate_json(results.gain());
  json["turn"] = estimate_json(results.turn());
  json["first_played"] = results.first_played;
  json["mulligan"] = mulligan_json(matchups, results);
  return json;
}

}  // namespace

std::string MatchupsReport::text() const {
  std::string text;
  if (comparison) {
    text = fmt::format(
        "The change in points of score on the same deals, with 95% intervals.\n"
        "The decks are played by {}, against decks played by {}.\n{}",
        pilot_text(matchups, matchups.agent), pilot_text(matchups, matchups.opponent_agent),
        comparison_text(matchups, *comparison));
    const bool has_more = matchups.impact_games > 0 || matchups.mulligan_games > 0 ||
                          std::ranges::any_of(results, [](const DeckResults& deck) {
                            return deck.with_search.games() > 0 || deck.forfeits > 0;
                          });
    if (!has_more) return text;
  }
  for (std::size_t index = 0; const DeckResults& deck : results) {
    text += fmt::format(
        "{}{}, played by {}, against decks played by {}\n"
        "The 95% intervals are for these pilots; others may do better or worse with the deck.\n\n"
        "{}\n{}",
        text.empty() ? "" : "\n", matchups.decks[index++].name,
        pilot_text(matchups, matchups.agent), pilot_text(matchups, matchups.opponent_agent),
        opponents_text(matchups, deck), cards_text(cards, deck));
    if (matchups.mulligan_games > 0) text += '\n' + mulligan_text(cards, matchups, deck);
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
      entry["cards"].push_back(card_results_json(cards[card.card], matchups, card));
    json["decks"].push_back(std::move(entry));
  }
  if (comparison) json["comparison"] = comparison_json(matchups, *comparison);
  return json;
}

std::string MatchupsReport::page() const {
  nlohmann::ordered_json data = json();
  data["agent"] = pilot_text(matchups, agents::shareable_name(matchups.agent));
  data["opponent"] = pilot_text(matchups, agents::shareable_name(matchups.opponent_agent));
  std::string script;
  for (const char* file : {"advice.js", "comparison.js", "matchups.js"})
    script += embedded_file(embedded::result_pages(), file);
  return report::render_page(
      {.title = results.size() == 1 ? "Matchups of " + matchups.decks.front().name : "Matchups",
       .script = script},
      data);
}

}  // namespace evocard::cardplay
