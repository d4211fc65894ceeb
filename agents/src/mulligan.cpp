// A card's worth in the opening hand is a point or two of score, far below the noise of a few
// hundred games. So each estimate starts from a heuristic prior, which the games then update.
#include "mulligan.hpp"

#include <algorithm>
#include <utility>

#include "evocard/agents/paired_mulligan.hpp"
#include "evocard/agents/scorer.hpp"

namespace evocard::agents {

using namespace cardsim;

namespace {

/// A value network judges the game at the start of this turn, when the opening hand is spent.
constexpr int judged_turn = 8;

/// What keeping a card is expected to add to the score, before any game is played.
double prior_worth(HeldCardRef held) {
  if (held.card().acts_from_deck) return -0.05;
  return 0.01 * std::clamp(3.5 - held.cost(), -3.0, 2.0);
}

/// One shuffle of both decks, to be played out with different mulligans.
class Deal {
 public:
  Deal(const Beliefs& beliefs, Random& random)
      : game_(beliefs.sample(random)), seed_(random()), mulligan_(game_.mover(), random) {}

  /// Without a network the policy plays to the end, since its own score rewards holding costly
  /// cards.
  double score(int replaced, Scorer& scorer, const ValueNetwork* value) const {
    GameState game = after_mulligan(replaced);
    while (!game.over()) {
      if (value != nullptr && game.turn() >= judged_turn)
        return value->win_chance(game, game_.active());
      // Each turn starts a stream of its own, so that the mulligans that are compared go on
      // sharing their random numbers after their games have diverged.
      const int turn = game.turn();
      Chance chance(derive_seed(seed_, turn));
      Chance trials(derive_seed(seed_, turn, 1));
      while (!game.over() && game.turn() == turn)
        game.play(scorer.rollout_move(game, trials), chance);
    }
    return game.winner() ? (game.winner() == game_.active() ? 1 : 0) : 0.5;
  }

 private:
  [[nodiscard]] GameState after_mulligan(int replaced) const {
    GameState game = game_;
    Chance chance(seed_);
    game.play(Move::mulligan(replaced), chance);
    mulligan_.redeal(replaced, game);
    return game;
  }

  GameState game_;
  Seed seed_;
  PairedMulligan mulligan_;
};

/// What the games say of each card.
struct MulliganTrials {
  const ValueNetwork* value;
  int usual = 0;  ///< The mulligan of the prior. Each card is tried the other way too.
  int deals = 0;
  double usual_points = 0;
  std::array<double, max_hand> keeping_points{};  ///< With the card kept, less with it replaced.

  void add(const Deal& deal, int hand_size, Scorer& scorer) {
    const double points = deal.score(usual, scorer, value);
    ++deals;
    usual_points += points;
    for (int card = 0; card < hand_size; ++card) {
      const double change = deal.score(usual ^ (1 << card), scorer, value) - points;
      keeping_points[card] += (usual >> card & 1) != 0 ? change : -change;
    }
  }

  /// Copies of a card share their games, and so their verdict.
  [[nodiscard]] double worth(const GameState& game, int card) const {
    const Hand hand = game.mover().hand();
    // The prior counts for so many deals. A network's verdicts have far less noise than results.
    const int prior_deals = value != nullptr ? 30 : 1000;
    double points = prior_deals * prior_worth(hand[card]);
    double weight = prior_deals;
    for (int copy = 0; copy < hand.size(); ++copy) {
      if (hand[copy] != hand[card]) continue;
      points += keeping_points[copy];
      weight += deals;
    }
    return points / weight;
  }
};

}  // namespace

std::vector<Candidate> rate_mulligans(
    const GameState& visible, const Beliefs& beliefs, const Scorer& policy,
    const ValueNetwork* value, int games,
    std::optional<std::chrono::steady_clock::time_point> deadline) {
  const Hand hand = visible.mover().hand();
  MulliganTrials trials{value};
  for (int card = 0; card < hand.size(); ++card)
    trials.usual |= prior_worth(hand[card]) < 0 ? 1 << card : 0;
  Scorer scorer(policy);
  Random random(0);
  while (trials.deals < games / (hand.size() + 1) &&
         (!deadline || std::chrono::steady_clock::now() < *deadline)) {
    trials.add(Deal(beliefs, random), hand.size(), scorer);
  }

  // Laplace smoothing keeps a few games from giving 0 or 1.
  const double usual_score = (trials.usual_points + 1) / (trials.deals + 2);
  std::vector<Candidate> candidates;
  for (int replaced = 0; replaced < 1 << hand.size(); ++replaced) {
    double lead = 0;
    for (int card = 0; card < hand.size(); ++card)
      lead += ((trials.usual >> card & 1) - (replaced >> card & 1)) * trials.worth(visible, card);
    // Where the game is all but decided, a card can change little.
    const double score = usual_score + 4 * usual_score * (1 - usual_score) * lead;
    candidates.push_back({Move::mulligan(replaced), score, trials.deals});
  }
  std::ranges::sort(candidates, std::greater(), [](const Candidate& candidate) {
    return std::pair(candidate.score, -candidate.move.index());
  });
  return candidates;
}

}  // namespace evocard::agents
