#include "comparison_report.hpp"

#include <fmt/core.h>

#include "evocard/cardplay/figures.hpp"
#include "evocard/support/text_table.hpp"

namespace evocard::cardplay {
namespace {

void add_change_row(TextTable& table, const ScoreChange& change, const std::string& label) {
  const auto percent = [](const arena::PairedScore& score) {
    return score.games() > 0 ? fmt::format("{:.1f}%", 100 * score.estimate().value) : "-";
  };
  table.row(
      {difference_text(change.difference), percent(change.before), percent(change.after), label});
}

nlohmann::ordered_json with_change(nlohmann::ordered_json object, const ScoreChange& change) {
  object["before"] = with_score({}, change.before);
  object["after"] = with_score({}, change.after);
  object["difference"] = difference_json(change.difference);
  return object;
}

}  // namespace

std::string comparison_text(const Matchups& matchups, const Comparison& comparison) {
  using enum TextTable::Align;
  const bool is_patch = comparison.subject == Comparison::Of::patch;
  TextTable table({{left, interval_width}, right, right, left});
  const auto heading = [&](const std::string& title) {
    table.line("").line(title).row({"Change", "Before", "After"});
  };
  for (const DeckComparison& deck : comparison.decks) {
    const std::string& name = matchups.decks[deck.deck].name;
    heading(is_patch ? name + ", with the patch"
                     : fmt::format("{} in place of {}", name, matchups.decks.front().name));
    for (std::size_t at = 0; const ScoreChange& change : deck.against)
      add_change_row(table, change, "against " + matchups.opponents[at++].name);
    add_change_row(table, deck.overall,
                   fmt::format("in all {} games", deck.overall.difference.games()));
  }
  if (comparison.decks.size() > 1) {
    heading("Each deck against the whole field");
    for (const DeckComparison& deck : comparison.decks)
      add_change_row(table, deck.overall, matchups.decks[deck.deck].name);
  }
  return table.text();
}

nlohmann::ordered_json comparison_json(const Matchups& matchups, const Comparison& comparison) {
  const bool is_patch = comparison.subject == Comparison::Of::patch;
  nlohmann::ordered_json json{{"of", is_patch ? "patch" : "lists"}};
  for (const DeckComparison& deck : comparison.decks) {
    auto entry = with_change({{"name", matchups.decks[deck.deck].name},
                              {"baseline", matchups.decks[is_patch ? deck.deck : 0].name}},
                             deck.overall);
    for (std::size_t at = 0; const ScoreChange& change : deck.against) {
      entry["matchups"].push_back(
          with_change({{"opponent", matchups.opponents[at++].name}}, change));
    }
    json["decks"].push_back(std::move(entry));
  }
  return json;
}

}  // namespace evocard::cardplay
