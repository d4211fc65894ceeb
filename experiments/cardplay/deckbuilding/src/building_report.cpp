#include "evocard/cardplay/building_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "embedded/deck_pages.hpp"
#include "evocard/agents/agent_name.hpp"
#include "evocard/cardplay/figures.hpp"
#include "evocard/cardplay/matchups.hpp"
#include "evocard/decks/parsed_deck.hpp"
#include "evocard/report/page.hpp"
#include "evocard/support/text.hpp"
#include "evocard/support/text_table.hpp"

namespace evocard::cardplay {
namespace {

using Json = nlohmann::ordered_json;

std::string_view format_name(const cardsim::CardPool& cards) {
  return name_of(cards.format().value_or(cardsim::Format::classic));
}

/// "2x Fireball" for each card of which the deck has more than the other.
std::vector<std::string> surplus_of(const cardsim::Deck& deck, const cardsim::Deck& other,
                                    const cardsim::CardPool& cards) {
  std::vector<std::string> lines;
  for (const decks::Entry& entry : decks::listed(deck, cards).entries) {
    const auto copies = entry.copies - std::ranges::count(other.cards, entry.card->index);
    if (copies > 0) lines.push_back(fmt::format("{}x {}", copies, entry.name));
  }
  return lines;
}

Json deck_json(const cardsim::Deck& deck, const cardsim::CardPool& cards) {
  const decks::ParsedDeck list = decks::listed(deck, cards);
  const std::optional<std::string> code = list.code(cards);
  Json json{{"code", code ? Json(*code) : Json()}};
  for (const decks::Entry& entry : list.entries) json["cards"][entry.name] = entry.copies;
  return json;
}

Json with_verdict(Json object, const DeckVerdict& verdict, const DeckBuilding& building) {
  Json json = with_score(std::move(object), verdict.score);
  for (std::size_t at = 0; const arena::PairedScore& score : verdict.against)
    json["matchups"].push_back(with_score({{"opponent", building.field[at++].name}}, score));
  if (building.constraints.from) {
    json["from"] = with_score({{"name", building.constraints.from->name}}, verdict.origin);
    json["gain"] = difference_json(verdict.gain);
  }
  return json;
}

std::string gain_text(const DeckVerdict& verdict, const DeckConstraints& constraints) {
  if (!constraints.from) return "";
  return fmt::format("That is {} points beside {} on the same deals.\n",
                     trim(difference_text(verdict.gain)), constraints.from->name);
}

}  // namespace

std::string BuildingReport::list() const {
  return decks::export_text(decks::listed(built.deck, cards), cards);
}

std::string BuildingReport::text() const {
  std::string text =
      fmt::format("{}\nThe deck is of the {} format.\n\n", list(), format_name(cards));
  if (const auto& from = building.constraints.from) {
    const std::vector<std::string> out = surplus_of(*from, built.deck, cards);
    text += out.empty() ? fmt::format("No deck was found to be better than {}.\n\n", from->name)
                        : fmt::format("Out: {}\nIn:  {}\n\n", fmt::join(out, ", "),
                                      fmt::join(surplus_of(built.deck, *from, cards), ", "));
  }
  TextTable table({{TextTable::left, interval_width}, TextTable::left});
  for (std::size_t at = 0; const arena::PairedScore& score : built.verdict.against)
    table.row({score_text(score), "against " + building.field[at++].name});
  table.row({score_text(built.verdict.score),
             fmt::format("in all {} fresh games, played by {} against {}",
                         built.verdict.score.games(), building.agent, building.opponent_agent)});
  text += table.text() + gain_text(built.verdict, building.constraints);
  if (const auto& search = built.with_search) {
    text += fmt::format(
        "\nWith a small search on both sides, the deck scores {} in {} games.\n{}{}\n",
        trim(score_text(search->score)), search->score.games(),
        gain_text(*search, building.constraints),
        built.is_confirmed()
            ? "That confirms the result, within these intervals."
            : "The search does not confirm it: the deck may owe part of its score to the "
              "pilots' mistakes.");
  }
  return fmt::format(
      "{}\nThe map has {} styles of deck, with a QD-score of {:.1f}. {} games were played.\n", text,
      built.map.size(), built.qd_score(), built.games_played);
}

Json BuildingReport::json() const {
  Json json = with_verdict(deck_json(built.deck, cards), built.verdict, building);
  json["class"] = name_of(built.deck.hero_class);
  json["format"] = format_name(cards);
  json["agent"] = building.agent;
  json["opponent"] = building.opponent_agent;
  if (const auto& from = building.constraints.from) {
    json["removed"] = surplus_of(*from, built.deck, cards);
    json["added"] = surplus_of(built.deck, *from, cards);
  }
  json["search"] =
      built.with_search
          ? with_verdict({{"agent", checking_search}, {"confirms", built.is_confirmed()}},
                         *built.with_search, building)
          : Json();
  json["games_played"] = built.games_played;
  json["evolution_games"] = built.evolution_games;
  json["cells"] = built.map.size();
  json["qd_score"] = built.qd_score();
  return json;
}

std::string BuildingReport::map_csv() const {
  std::string csv = "turns,hand_size,games,score,low,high,code,cards\n";
  for (const DeckStyle& style : built.map) {
    const auto [score, low, high] = style.score.estimate();
    csv +=
        fmt::format("{:.3f},{:.3f},{},{:.4f},{:.4f},{:.4f},{},{}\n", style.turns, style.hand_size,
                    style.score.games(), score, low, high,
                    decks::listed(style.deck, cards).code(cards).value_or(""),
                    csv_text(fmt::to_string(fmt::join(surplus_of(style.deck, {}, cards), "; "))));
  }
  return csv;
}

std::string BuildingReport::page() const {
  Json data = json();
  data["agent"] = agents::shareable_name(building.agent);
  data["opponent"] = agents::shareable_name(building.opponent_agent);
  data["list"] = list();
  for (const gp::Axis& axis : deck_map_axes)
    data["axes"].push_back({{"low", axis.low}, {"high", axis.high}, {"cells", axis.cells}});
  for (const DeckStyle& style : built.map) {
    decks::ParsedDeck list = decks::listed(style.deck, cards);
    list.title = fmt::format("{:.1f} turns, {:.1f} in hand", style.turns, style.hand_size);
    data["map"].push_back(with_score({{"cell", style.cell},
                                      {"turns", style.turns},
                                      {"hand_size", style.hand_size},
                                      {"list", decks::export_text(list, cards)}},
                                     style.score));
  }
  for (const gp::Generation& row : built.history)
    data["history"].push_back({{"x", row.number}, {"y", 100 * row.mean_fitness}});
  return report::render_page(
      {.title = fmt::format("An evolved {} deck", decks::class_name(built.deck.hero_class)),
       .script = embedded_file(embedded::deck_pages(), "deck_map.js"),
       .style = embedded_file(embedded::deck_pages(), "deck_map.css"),
       .charts = true},
      data);
}

}  // namespace evocard::cardplay
