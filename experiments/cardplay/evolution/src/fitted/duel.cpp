#include "fitted/duel.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace evocard::cardplay {

double Duels::lead(const agents::Policy& challenger, const agents::Policy& holder, long most_games,
                   Seed seed) {
  const Opponent ours = games.player(challenger);
  const Opponent theirs = games.player(holder);
  // In a mirror against itself, the holder scores a half without playing.
  const auto needs_holder = [&](const Opponent& opponent) {
    return opponent.kind != Opponent::Kind::self || !games.against.empty();
  };
  const auto play_trial = [&](long index) {
    Random random(derive_seed(seed, index));
    const DeckPair decks = games.draw_decks(random);
    // The rotation starts anywhere, so that even the shortest duels meet every opponent in time.
    const Opponent& listed = games.opponents[(seed % 1024 + index) % games.opponents.size()];
    const Opponent* opponent = listed.make ? &listed : &theirs;
    if (listed.kind == Opponent::Kind::league && !league.empty()) opponent = &random.pick(league);
    const Seed deal = random();
    std::pair<PlayedPair, std::optional<PlayedPair>> played;
    played.first = games.play_pair(ours, *opponent, decks, deal);
    if (needs_holder(listed)) played.second = games.play_pair(theirs, *opponent, decks, deal);
    return played;
  };

  constexpr long looks = 4;
  constexpr double clear_lead = 2.5;  // In standard errors.
  const long trials = most_games / (std::ranges::any_of(games.opponents, needs_holder) ? 4 : 2);
  long done = 0;
  double total = 0;
  double squares = 0;
  for (long look = 1; look <= looks; ++look) {
    const long more = trials * look / looks - done;
    for (const auto& [of_challenger, of_holder] : games.executor.map(more, [&](std::size_t index) {
           return play_trial(done + static_cast<long>(index));
         })) {
      count.add(of_challenger);
      if (of_holder) count.add(*of_holder);
      const double difference = of_challenger.score() - (of_holder ? of_holder->score() : 0.5);
      total += difference;
      squares += difference * difference;
    }
    done += more;
    if (stops_when_clear && std::abs(total) > clear_lead * std::sqrt(squares)) break;
  }
  return done > 0 ? total / static_cast<double>(done) : 0;
}

std::size_t Duels::race(std::span<const agents::Policy> policies, const Opponent& rival,
                        long most_games, Seed seed) {
  struct Runner {
    std::size_t index;
    Opponent player;
    double points = 0;
  };
  constexpr long least_games_each = 16;
  const auto starters = std::min<std::size_t>(policies.size(), most_games / least_games_each);
  std::vector<Runner> field;
  field.reserve(starters);
  for (std::size_t index = 0; index < starters; ++index)
    field.push_back({index, games.player(policies[index])});
  if (field.empty()) return 0;
  const auto rounds = static_cast<long>(std::bit_width(field.size() - 1));
  for (int round = 0; field.size() > 1; ++round) {
    const long games_each = most_games / rounds / std::ssize(field);
    for (Runner& runner : field) {
      runner.points +=
          games.match(runner.player, rival, games_each, derive_seed(seed, round), count).points();
    }
    std::ranges::sort(field, {},
                      [](const Runner& one) { return std::pair(-one.points, one.index); });
    field.resize((field.size() + 1) / 2);
  }
  return field[0].index;
}

}  // namespace evocard::cardplay
