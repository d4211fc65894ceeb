#include "evocard/cardplay/tournament_report.hpp"

#include <array>
#include <functional>
#include <vector>

#include <fmt/core.h>

#include "embedded/result_pages.hpp"
#include "evocard/agents/agent_name.hpp"
#include "evocard/cardplay/figures.hpp"
#include "evocard/report/page.hpp"
#include "evocard/support/text.hpp"

namespace evocard::cardplay {
namespace {

/// The standings as a file that may be shared shows them.
Standings shareable(Standings standings) {
  for (std::string& agent : standings.agent_names) agent = agents::shareable_name(agent);
  return standings;
}

nlohmann::ordered_json pairing_json(const Standings& standings, const arena::Pairing& pairing) {
  auto json = with_score({{"a", standings.agent_names[pairing.a]},
                          {"b", standings.agent_names[pairing.b]},
                          {"games", pairing.score.games()},
                          {"wins", pairing.wins},
                          {"losses", pairing.losses},
                          {"draws", pairing.draws},
                          {"forfeits", pairing.forfeits[0] + pairing.forfeits[1]},
                          {"forfeits_a", pairing.forfeits[0]},
                          {"forfeits_b", pairing.forfeits[1]},
                          {"limit_draws", pairing.limit_draws}},
                         pairing.score);
  if (standings.own_decks) {
    json["deck_a"] = standings.deck_names[pairing.a];
    json["deck_b"] = standings.deck_names[pairing.b];
  }
  if (const auto& sprt = standings.sprt) {
    json["sprt"] = {{"verdict", name_of(pairing.verdict)},
                    {"llr", sprt->log_likelihood_ratio(pairing.score)},
                    {"reason", sprt->explain(pairing.score)}};
  }
  return json;
}

nlohmann::ordered_json matrix_json(std::size_t size, const auto& score_at) {
  nlohmann::ordered_json rows;
  for (std::size_t row = 0; row < size; ++row) {
    for (std::size_t column = 0; column < size; ++column)
      rows[row].push_back(with_score({}, score_at(row, column)));
  }
  return rows;
}

}  // namespace

nlohmann::ordered_json tournament_json(const Tournament& tournament, const Standings& standings) {
  nlohmann::ordered_json json;
  for (const char* list : {"pairs", "agents", "decks", "forfeits"})
    json[list] = nlohmann::ordered_json::array();
  for (const arena::Pairing& pairing : standings.pairings)
    json["pairs"].push_back(pairing_json(standings, pairing));
  const std::vector<arena::Estimate>& elo = standings.ratings;
  for (std::size_t agent = 0; agent < elo.size(); ++agent) {
    json["agents"].push_back({{"name", standings.agent_names[agent]},
                              {"elo", elo[agent].value},
                              {"elo_low", elo[agent].low},
                              {"elo_high", elo[agent].high},
                              {"seconds_per_turn", standings.thinking[agent].seconds_per_turn()}});
    if (standings.own_decks) json["agents"].back()["deck"] = standings.deck_names[agent];
  }
  for (std::size_t x = 0; x < standings.deck_names.size(); ++x) {
    for (std::size_t y = x; y < standings.deck_names.size(); ++y) {
      const arena::PairedScore score = standings.deck_score(x, y);
      if (score.games() == 0) continue;
      json["decks"].push_back(
          with_score({{"a", standings.deck_names[x]}, {"b", standings.deck_names[y]}}, score));
    }
  }
  for (const ForfeitedGame& game : standings.forfeits) {
    // A seed has 64 bits, and many readers would round such a number.
    json["forfeits"].push_back({{"agent", standings.agent_names[game.agent]},
                                {"opponent", standings.agent_names[game.opponent]},
                                {"game", game.game},
                                {"seed", std::to_string(game.seed)},
                                {"cause", game.cause}});
  }
  json["limit_draws"] = standings.limit_draws;
  json["seed"] = tournament.conditions.seed;
  return json;
}

std::string tournament_csv(const Standings& typed) {
  const Standings standings = shareable(typed);
  std::string csv = "a,b,games,wins,losses,draws,forfeits_a,forfeits_b,score,low,high,limit_draws";
  csv += standings.own_decks ? ",deck_a,deck_b\n" : "\n";
  for (const arena::Pairing& pairing : standings.pairings) {
    const auto [score, low, high] = pairing.score.estimate();
    csv += fmt::format("{},{},{},{},{},{},{},{},{:.4f},{:.4f},{:.4f},{}",
                       csv_text(standings.agent_names[pairing.a]),
                       csv_text(standings.agent_names[pairing.b]), pairing.score.games(),
                       pairing.wins, pairing.losses, pairing.draws, pairing.forfeits[0],
                       pairing.forfeits[1], score, low, high, pairing.limit_draws);
    for (const int agent : {pairing.a, pairing.b}) {
      if (standings.own_decks) csv += ',' + csv_text(standings.deck_names[agent]);
    }
    csv += '\n';
  }
  return csv;
}

std::string tournament_page(const Tournament& tournament, const Standings& typed) {
  const Standings standings = shareable(typed);
  nlohmann::ordered_json data = tournament_json(tournament, standings);
  data["labels"] = standings.labels();
  data["deck_names"] = standings.deck_names;
  data["agent_scores"] =
      matrix_json(standings.agent_names.size(), std::bind_front(&Standings::score, &standings));
  data["deck_scores"] =
      matrix_json(standings.deck_names.size(), std::bind_front(&Standings::deck_score, &standings));
  data["conditions"] = std::vector<std::array<std::string, 2>>{
      {"Format", tournament.schedule.gauntlet ? "Gauntlet" : "Round robin"},
      {"Decks", fmt::format("{}{}", standings.deck_names.size(),
                            tournament.schedule.mirror ? ", mirrored" : "")},
      {"Seed", std::to_string(tournament.conditions.seed)}};
  for (const auto& [limit, games] : standings.limit_draws)
    data["conditions"].push_back(std::array{"Drawn at " + limit, std::to_string(games)});
  return report::render_page(
      {.title = fmt::format("A tournament of {} agents", standings.agent_names.size()),
       .script = embedded_file(embedded::result_pages(), "tournament.js"),
       .style = embedded_file(embedded::result_pages(), "tournament.css")},
      data);
}

}  // namespace evocard::cardplay
