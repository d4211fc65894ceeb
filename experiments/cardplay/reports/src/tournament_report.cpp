#include "evocard/cardplay/tournament_report.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "embedded/result_pages.hpp"
#include "estimates.hpp"
#include "evocard/agents/agent_name.hpp"
#include "evocard/report/page.hpp"
#include "evocard/support/text.hpp"

namespace evocard::cardplay {
namespace {

/// The agents' names, with a number on any that has come before.
std::vector<std::string> agent_labels(const Tournament& tournament) {
  std::vector<std::string> labels;
  for (auto name = tournament.agents.begin(); name != tournament.agents.end(); ++name) {
    const auto earlier = std::count(tournament.agents.begin(), name, *name);
    labels.push_back(earlier == 0 ? *name : fmt::format("{} ({})", *name, earlier + 1));
  }
  return labels;
}

/// The tournament as a file that may be shared shows it.
Tournament shareable(Tournament tournament) {
  for (std::string& agent : tournament.agents) agent = agents::shareable_name(agent);
  return tournament;
}

double seconds_per_turn(const ThinkingTime& time) {
  return time.seconds / std::max(time.turns, 1L);
}

std::string why_it_stopped(const Sprt& sprt, const Pairing& pairing) {
  const double ratio = sprt.log_likelihood_ratio(pairing.score);
  const long games = pairing.score.games();
  if (pairing.verdict == Sprt::Verdict::open) {
    return fmt::format(
        "not settled at the limit of {} games: the log-likelihood ratio {:.2f} is between {:.2f} "
        "and {:.2f}",
        games, ratio, sprt.lower_bound(), sprt.upper_bound());
  }
  const bool leads = pairing.verdict == Sprt::Verdict::elo1;
  return fmt::format(
      "stopped after {} games, for a lead of {} Elo rather than {}: the log-likelihood ratio "
      "{:.2f} passed {:.2f}",
      games, leads ? sprt.elo1 : sprt.elo0, leads ? sprt.elo0 : sprt.elo1, ratio,
      leads ? sprt.upper_bound() : sprt.lower_bound());
}

nlohmann::ordered_json pairing_json(const Tournament& tournament, const Pairing& pairing) {
  auto json = with_score({{"a", tournament.agents[pairing.a]},
                          {"b", tournament.agents[pairing.b]},
                          {"games", pairing.score.games()},
                          {"wins", pairing.wins},
                          {"losses", pairing.losses},
                          {"draws", pairing.draws},
                          {"forfeits", pairing.forfeits[0] + pairing.forfeits[1]},
                          {"forfeits_a", pairing.forfeits[0]},
                          {"forfeits_b", pairing.forfeits[1]},
                          {"limit_draws", pairing.limit_draws}},
                         pairing.score);
  if (const auto& sprt = tournament.sprt) {
    const char* const accepted = pairing.verdict == Sprt::Verdict::elo1 ? "elo1" : "elo0";
    json["sprt"] = {{"verdict", pairing.verdict == Sprt::Verdict::open ? "open" : accepted},
                    {"llr", sprt->log_likelihood_ratio(pairing.score)},
                    {"reason", why_it_stopped(*sprt, pairing)}};
  }
  return json;
}

/// Deck x against deck y from both seats. Against itself, it is the first seat's score.
arena::PairedScore deck_score(const Standings& standings, std::size_t x, std::size_t y) {
  arena::PairedScore score = standings.decks[x][y];
  if (x != y) score += standings.decks[y][x].reversed();
  return score;
}

std::string forfeits_text(const Standings& standings, std::span<const std::string> labels) {
  constexpr long most_shown = 10;
  long total = 0;
  for (const Pairing& pairing : standings.pairings)
    total += pairing.forfeits[0] + pairing.forfeits[1];
  if (total == 0) return "";
  std::string text = fmt::format("\nForfeits, which score as losses: {}\n", total);
  const long shown = std::min(most_shown, std::ssize(standings.forfeits));
  for (const ForfeitedGame& game : std::span(standings.forfeits).first(shown)) {
    text += fmt::format("  game {} against {}, seed {}: {} {}\n", game.game, labels[game.opponent],
                        game.seed, labels[game.agent], game.cause);
  }
  return total > shown ? fmt::format("{}  and {} more\n", text, total - shown) : text;
}

nlohmann::ordered_json matrix_json(std::size_t size, const auto& score_at) {
  nlohmann::ordered_json rows;
  for (std::size_t row = 0; row < size; ++row) {
    for (std::size_t column = 0; column < size; ++column)
      rows[row].push_back(with_score({}, score_at(row, column)));
  }
  return rows;
}

arena::PairedScore agent_score(const Standings& standings, int agent, int opponent) {
  for (const Pairing& pairing : standings.pairings) {
    if (pairing.a == agent && pairing.b == opponent) return pairing.score;
    if (pairing.b == agent && pairing.a == opponent) return pairing.score.reversed();
  }
  return {};
}

}  // namespace

std::string tournament_text(const Tournament& tournament, const Standings& standings) {
  const std::vector<std::string> labels = agent_labels(tournament);
  std::string text = fmt::format("{:{}} {:>7} {:>7} {:>6}\n", " Score (95% interval)", score_width,
                                 "Wins", "Losses", "Draws");
  for (const Pairing& pairing : standings.pairings) {
    text +=
        fmt::format("{} {:7} {:7} {:6}  {} against {}\n", score_text(pairing.score), pairing.wins,
                    pairing.losses, pairing.draws, labels[pairing.a], labels[pairing.b]);
    if (tournament.sprt)
      text += fmt::format("   SPRT {}\n", why_it_stopped(*tournament.sprt, pairing));
  }

  const std::vector<arena::Estimate> elo = elo_ratings(labels.size(), standings.pairings);
  std::vector<std::size_t> ranking(labels.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  std::ranges::sort(ranking, {}, [&](auto agent) { return std::pair(-elo[agent].value, agent); });
  text += fmt::format("\n{:{}} {:>10}\n", "   Elo (95% interval)", score_width, "ms a turn");
  for (const std::size_t agent : ranking) {
    const auto [value, low, high] = elo[agent];
    text += fmt::format("{:{}} {:10.3f}  {}\n",
                        fmt::format("{:+6.0f} ({:+.0f} to {:+.0f})", value, low, high), score_width,
                        1000 * seconds_per_turn(standings.thinking[agent]), labels[agent]);
  }
  return text + forfeits_text(standings, labels) + limit_draws_text(standings.limit_draws);
}

nlohmann::ordered_json tournament_json(const Tournament& tournament, const Standings& standings) {
  nlohmann::ordered_json json;
  for (const char* list : {"pairs", "agents", "decks", "forfeits"})
    json[list] = nlohmann::ordered_json::array();
  for (const Pairing& pairing : standings.pairings)
    json["pairs"].push_back(pairing_json(tournament, pairing));
  const std::vector<arena::Estimate> elo =
      elo_ratings(tournament.agents.size(), standings.pairings);
  for (std::size_t agent = 0; agent < elo.size(); ++agent) {
    json["agents"].push_back({{"name", tournament.agents[agent]},
                              {"elo", elo[agent].value},
                              {"elo_low", elo[agent].low},
                              {"elo_high", elo[agent].high},
                              {"seconds_per_turn", seconds_per_turn(standings.thinking[agent])}});
  }
  for (std::size_t x = 0; x < tournament.decks.size(); ++x) {
    for (std::size_t y = x; y < tournament.decks.size(); ++y) {
      const arena::PairedScore score = deck_score(standings, x, y);
      if (score.games() == 0) continue;
      json["decks"].push_back(
          with_score({{"a", tournament.decks[x].name}, {"b", tournament.decks[y].name}}, score));
    }
  }
  for (const ForfeitedGame& game : standings.forfeits) {
    // A seed has 64 bits, and many readers would round such a number.
    json["forfeits"].push_back({{"agent", tournament.agents[game.agent]},
                                {"opponent", tournament.agents[game.opponent]},
                                {"game", game.game},
                                {"seed", std::to_string(game.seed)},
                                {"cause", game.cause}});
  }
  json["limit_draws"] = standings.limit_draws;
  json["seed"] = tournament.conditions.seed;
  return json;
}

std::string tournament_csv(const Tournament& typed, const Standings& standings) {
  const Tournament tournament = shareable(typed);
  std::string csv =
      "a,b,games,wins,losses,draws,forfeits_a,forfeits_b,score,low,high,limit_draws\n";
  for (const Pairing& pairing : standings.pairings) {
    const auto [score, low, high] = pairing.score.estimate();
    csv += fmt::format("{},{},{},{},{},{},{},{},{:.4f},{:.4f},{:.4f},{}\n",
                       csv_text(tournament.agents[pairing.a]),
                       csv_text(tournament.agents[pairing.b]), pairing.score.games(), pairing.wins,
                       pairing.losses, pairing.draws, pairing.forfeits[0], pairing.forfeits[1],
                       score, low, high, pairing.limit_draws);
  }
  return csv;
}

std::string tournament_page(const Tournament& typed, const Standings& standings) {
  const Tournament tournament = shareable(typed);
  nlohmann::ordered_json data = tournament_json(tournament, standings);
  data["labels"] = agent_labels(tournament);
  for (const cardsim::Deck& deck : tournament.decks) data["deck_names"].push_back(deck.name);
  data["agent_scores"] =
      matrix_json(tournament.agents.size(), std::bind_front(agent_score, std::cref(standings)));
  data["deck_scores"] =
      matrix_json(tournament.decks.size(), std::bind_front(deck_score, std::cref(standings)));
  data["conditions"] = std::vector<std::array<std::string, 2>>{
      {"Format", tournament.gauntlet ? "Gauntlet" : "Round robin"},
      {"Decks",
       fmt::format("{}{}", tournament.decks.size(), tournament.mirror ? ", mirrored" : "")},
      {"Seed", std::to_string(tournament.conditions.seed)}};
  for (const auto& [limit, games] : standings.limit_draws)
    data["conditions"].push_back(std::array{"Drawn at " + limit, std::to_string(games)});
  return report::render_page(
      {.title = fmt::format("A tournament of {} agents", tournament.agents.size()),
       .script = embedded_file(embedded::result_pages(), "tournament.js"),
       .style = embedded_file(embedded::result_pages(), "tournament.css")},
      data);
}

}  // namespace evocard::cardplay
