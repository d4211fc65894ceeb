#include "training_games.hpp"

#include "evocard/agents/agent_name.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/interrupt.hpp"
#include "evocard/support/text.hpp"

namespace evocard::cardplay {
namespace {

/// A forfeit says nothing about a policy, and leaving its game out would favour the policies that
/// cause one.
[[noreturn]] void stop_at_forfeit(const std::string& agent, const std::string& cause) {
  if (InterruptGuard::is_imminent())
    throw Interrupted("stopped within a generation, since an opponent's program stopped too");
  throw InputError("the agent '{}' forfeited a game, which gives no fitness: it {}",
                   excerpt(agents::shareable_name(agent)), cause);
}

}  // namespace

void GameCount::add(std::optional<cardsim::Limit> limit) {
  ++games;
  if (limit) ++limit_draws[std::string(describe(*limit))];
}

void GameCount::add(const PlayedPair& pair) {
  for (const auto& limit : pair.limits) add(limit);
}

GameCount& GameCount::operator+=(const GameCount& more) {
  games += more.games;
  for (const auto& [limit, draws] : more.limit_draws) limit_draws[limit] += draws;
  return *this;
}

DeckPair TrainingGames::draw_decks(Random& random) const {
  const cardsim::Deck& own = random.pick(decks);
  return {own, against.empty() ? own : random.pick(against)};
}

Opponent TrainingGames::player(const agents::Policy& policy) const {
  return {Opponent::Kind::fixed, agent, agents::agent_with_policy(agent, policy, prior)};
}

Opponent TrainingGames::plain_player(const agents::Policy& policy) const {
  return {Opponent::Kind::fixed, "tree", agents::agent_with_policy("tree", policy, prior)};
}

agents::GameResult TrainingGames::play(agents::Agent& own, agents::Agent& other,
                                       const std::string& other_name, DeckPair pair,
                                       cardsim::Side own_side, agents::GameSetup setup) const {
  const agents::Seat ours{own, pair.own};
  const agents::Seat theirs{other, pair.other};
  setup.options = rules;
  agents::GameResult result =
      play_game(cards, own_side == 0 ? std::array{ours, theirs} : std::array{theirs, ours}, setup);
  if (result.forfeit)
    stop_at_forfeit(result.winner == own_side ? other_name : agent, *result.forfeit);
  return result;
}

PlayedPair TrainingGames::play_pair(const Opponent& own, const Opponent& other, DeckPair pair,
                                    Seed seed) const {
  PlayedPair played;
  for (const cardsim::Side side : {0, 1}) {
    const agents::GameResult result =
        play(*own.make(), *other.make(), other.name, pair, side, {.seed = seed});
    played.points[side] = result.score(side);
    played.limits[side] = result.limit;
  }
  return played;
}

arena::PairedScore TrainingGames::match(const Opponent& own, const Opponent& other, long games,
                                        Seed seed, GameCount& count) const {
  const auto play_one = [&](std::size_t index) {
    // In rotation, so that a short match meets the decks evenly.
    const cardsim::Deck& deck = decks[index % decks.size()];
    const DeckPair pair{deck,
                        against.empty() ? deck : against[index / decks.size() % against.size()]};
    return play_pair(own, other, pair, derive_seed(seed, index));
  };
  arena::PairedScore score;
  for (const PlayedPair& pair : executor.map(games / 2, play_one)) {
    score.add(pair.points[0], pair.points[1]);
    count.add(pair);
  }
  return score;
}

}  // namespace evocard::cardplay
