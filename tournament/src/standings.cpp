#include "evocard/cardplay/standings.hpp"

#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "evocard/support/text_table.hpp"

namespace evocard::cardplay {
namespace {

/// Fits any score with its interval, so that the two tables line up.
constexpr std::size_t estimate_width = 23;

std::string pairings_text(const Standings& standings, std::span<const std::string> labels) {
  using enum TextTable::Align;
  TextTable table({{left, estimate_width}, {right, 6}, {right, 6}, {right, 5}, left});
  table.row({" Score (95% interval)", "Wins", "Losses", "Draws"});
  for (const arena::Pairing& pairing : standings.pairings) {
    table.row({score_text(pairing.score), std::to_string(pairing.wins),
               std::to_string(pairing.losses), std::to_string(pairing.draws),
               labels[pairing.a] + " against " + labels[pairing.b]});
    if (standings.sprt) table.line("   SPRT " + standings.sprt->explain(pairing.score));
  }
  return table.text();
}

std::string ratings_text(const Standings& standings, std::span<const std::string> labels) {
  using enum TextTable::Align;
  std::vector<std::size_t> ranking(labels.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  std::ranges::sort(ranking, {},
                    [&](auto agent) { return std::pair(-standings.ratings[agent].value, agent); });
  TextTable table({{left, estimate_width}, right, left});
  table.row({"   Elo (95% interval)", "ms a turn"});
  for (const std::size_t agent : ranking) {
    const auto [value, low, high] = standings.ratings[agent];
    table.row({fmt::format("{:+6.0f} ({:+.0f} to {:+.0f})", value, low, high),
               fmt::format("{:.3f}", 1000 * standings.thinking[agent].seconds_per_turn()),
               labels[agent]});
  }
  return table.text();
}

std::string forfeits_text(const Standings& standings, std::span<const std::string> labels) {
  constexpr long most_shown = 10;
  long total = 0;
  for (const arena::Pairing& pairing : standings.pairings)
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

}  // namespace

arena::PairedScore Standings::score(int agent, int opponent) const {
  for (const arena::Pairing& pairing : pairings) {
    if (pairing.a == agent && pairing.b == opponent) return pairing.score;
    if (pairing.b == agent && pairing.a == opponent) return pairing.score.reversed();
  }
  return {};
}

arena::PairedScore Standings::deck_score(std::size_t x, std::size_t y) const {
  arena::PairedScore both_seats = decks.at(x).at(y);
  if (x != y) both_seats += decks[y][x].reversed();
  return both_seats;
}

std::vector<std::string> Standings::labels() const {
  std::vector<std::string> names = agent_names;
  for (std::size_t agent = 0; own_decks && agent < names.size(); ++agent)
    names[agent] += " with " + deck_names[agent];
  return distinct_labels(names);
}

std::string to_text(const Standings& standings) {
  const std::vector<std::string> labels = standings.labels();
  return pairings_text(standings, labels) + '\n' + ratings_text(standings, labels) +
         forfeits_text(standings, labels) + limit_draws_text(standings.limit_draws);
}

std::vector<std::string> distinct_labels(std::span<const std::string> names) {
  std::vector<std::string> labels;
  labels.reserve(names.size());
  for (auto name = names.begin(); name != names.end(); ++name) {
    const auto earlier = std::count(names.begin(), name, *name);
    labels.push_back(earlier == 0 ? *name : fmt::format("{} ({})", *name, earlier + 1));
  }
  return labels;
}

}  // namespace evocard::cardplay
