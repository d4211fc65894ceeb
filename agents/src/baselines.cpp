#include "baselines.hpp"

#include <cmath>
#include <limits>

#include "advice.hpp"
#include "evocard/agents/scorer.hpp"

namespace evocard::agents {

using namespace cardsim;

namespace {

constexpr double best_possible = std::numeric_limits<double>::infinity();

struct Totals {
  double hero = 0;
  double minions = 0;
  double attack = 0;
  double health = 0;
};

Totals totals_of(const GameState& game, Side side) {
  const PlayerRef player = game.player(side);
  Totals totals{.hero = static_cast<double>(player.hero().health())};
  for (const CharacterRef minion : player.board()) {
    ++totals.minions;
    totals.attack += minion.attack();
    totals.health += minion.health();
  }
  return totals;
}

struct Weights {
  Totals own;
  Totals enemy;
};
constexpr Weights weights_2019{.own = {21.5, 41.1, 60.5, 54},
                               .enemy = {-33.6, -19.4, -84.7, -88.5}};
constexpr Weights weights_2020{.own = {2, 4, 6, 5}, .enemy = {-3, -6, -8, -9}};

double weighted_score(const GameState& game, Side side, const Weights& weights) {
  const Totals own = totals_of(game, side);
  const Totals enemy = totals_of(game, other(side));
  if (enemy.hero <= 0) return best_possible;
  if (own.hero <= 0) return -best_possible;
  const auto dot = [](const Totals& a, const Totals& b) {
    return a.hero * b.hero + a.minions * b.minions + a.attack * b.attack + a.health * b.health;
  };
  return dot(own, weights.own) + dot(enemy, weights.enemy);
}

/// The two rules of the thesis (see docs/results.md), whose lowest value is the best.
double thesis_value(const GameState& game, Side side) {
  const PlayerRef me = game.player(side);
  const PlayerRef enemy = game.player(other(side));
  const Totals mine = totals_of(game, side);
  const Totals theirs = totals_of(game, other(side));
  const auto divide = [](double a, double b) { return b == 0 ? a : a / b; };
  const double my_hero = mine.hero + me.armor();
  const double my_hand = me.hand().size();
  const double enemy_attack = theirs.attack + enemy.hero().attack();
  if (me.hero_class() == HeroClass::mage) {
    return divide(theirs.hero + enemy.armor(), std::exp(my_hero) * std::log(enemy.deck().size())) -
           (std::exp(std::log(my_hand)) - enemy_attack) * mine.minions;
  }
  const double my_attack = mine.attack + me.hero().attack();
  return enemy_attack -
         divide(mine.minions, std::exp(my_hero)) * divide(me.mana() - theirs.health, my_hand) -
         my_attack;
}

/// Calls `visit` with each legal move, and a minion once for each place.
void for_each_placed(const GameState& game, const MoveList& moves, auto visit) {
  for (const Move move : moves) {
    const int places = game.places(move);
    if (places == 0) visit(move);
    for (int place = 0; place < places; ++place) visit(move.placed_at(place));
  }
}

/// Later is preferred among equals: the end of the turn, cards from the left, the hero power,
/// minions' attacks, the hero's attack.
auto tie_order(const GameState& game, Move move) {
  const auto from_left = [&](int slot) {
    if (slot == no_slot) return 0;
    const Side side = side_of(slot);
    const int place = slot == hero_of(side) ? max_board : game.character(slot).place();
    return place + (side == game.active() ? 0 : max_board + 1);
  };
  const int index = move.kind() == Move::Kind::attack ? from_left(move.index()) : move.index();
  return std::tuple(move.kind(), index, move.option(), move.place(), from_left(move.target()));
}

/// Tries every move on one sampled game and takes the one that is worth most.
class MoveScoringAgent : public Agent {
 public:
  explicit MoveScoringAgent(std::shared_ptr<const DeckPrior> prior) : prior_(std::move(prior)) {}

  Move choose(const View& view, Random& random) final {
    return decide(view, random, [](Move, double) {});
  }

  Advice advise(const View& view, Random& random) final {
    std::vector<Candidate> candidates;
    const Move move =
        decide(view, random, [&](Move each, double worth) { candidates.push_back({each, worth}); });
    return advice_from(view, move, std::move(candidates));
  }

 private:
  virtual double worth(const GameState& game, Move move, int move_count, Chance& chance) const = 0;

  Move decide(const View& view, Random& random, auto note) const {
    if (view.visible().turn() == 0) return cheap_hand_mulligan(view.visible());
    MoveList moves;
    view.visible().legal_moves(moves);
    if (moves.size() == 1) return moves[0];
    const GameState game = Beliefs(*prior_, view).sample(random);
    Chance chance(random());
    int move_count = 0;
    for_each_placed(game, moves, [&](Move) { ++move_count; });
    Move best = moves[0];
    double best_worth = -best_possible;
    for_each_placed(game, moves, [&](Move move) {
      const double value = worth(game, move, move_count, chance);
      note(move, value);
      if (value > best_worth ||
          (value == best_worth && tie_order(game, move) > tie_order(game, best))) {
        best = move;
        best_worth = value;
      }
    });
    return best;
  }

  std::shared_ptr<const DeckPrior> prior_;
};

class WeightedAgent final : public MoveScoringAgent {
 public:
  WeightedAgent(std::shared_ptr<const DeckPrior> prior, const Weights& weights, bool looks_ahead)
      : MoveScoringAgent(std::move(prior)), weights_(weights), looks_ahead_(looks_ahead) {}

 private:
  double worth(const GameState& game, Move move, int move_count, Chance& chance) const override {
    const int depth = move_count < 5 ? 3 : (move_count < 25 ? 2 : 1);
    return best_reached(game, move, looks_ahead_ ? depth : 0, game.mover().hand().size(), chance);
  }

  /// Only the first `known` cards of the hand may be played: the others came along the way.
  double best_reached(const GameState& game, Move move, int depth, int known,
                      Chance& chance) const {
    const Side side = game.active();
    GameState next = game;
    next.play(move, chance);
    double best = weighted_score(next, side, weights_);
    if (depth == 0 || next.over() || next.active() != side) return best;

    const Hand before = game.player(side).hand();
    const Hand after = next.player(side).hand();
    int kept = 0;
    for (int index = 0; index < known && kept < after.size(); ++index) {
      const bool was_played = move.kind() == Move::Kind::play && move.index() == index;
      if (!was_played && before[index].id() == after[kept].id()) ++kept;
    }
    MoveList moves;
    next.legal_moves(moves);
    for_each_placed(next, moves, [&](Move further) {
      if (further.kind() == Move::Kind::play && further.index() >= kept) return;
      best = std::max(best, best_reached(next, further, depth - 1, kept, chance));
    });
    return best;
  }

  Weights weights_;
  bool looks_ahead_;
};

class ThesisAgent final : public MoveScoringAgent {
 public:
  using MoveScoringAgent::MoveScoringAgent;

 private:
  double worth(const GameState& game, Move move, int /*move_count*/,
               Chance& chance) const override {
    // From the worst up: its own death, ending the turn, and a rule whose value is not a number.
    constexpr double ending_the_turn = std::numeric_limits<double>::lowest();
    constexpr double not_a_number = ending_the_turn / 2;
    if (move.kind() == Move::Kind::end) return ending_the_turn;
    GameState next = game;
    next.play(move, chance);
    if (next.over()) return next.winner() == game.active() ? best_possible : -best_possible;
    const double value = thesis_value(next, game.active());
    return std::isnan(value) ? not_a_number : std::clamp(-value, not_a_number, -not_a_number);
  }
};

class RandomAgent final : public Agent {
 public:
  Move choose(const View& view, Random& random) override {
    MoveList moves;
    view.visible().legal_moves(moves);
    return random_move(view.visible(), moves, random);
  }
};

}  // namespace

std::unique_ptr<Agent> make_baseline(Baseline baseline, std::shared_ptr<const DeckPrior> prior) {
  switch (baseline) {
    case Baseline::random: return std::make_unique<RandomAgent>();
    case Baseline::thesis: return std::make_unique<ThesisAgent>(std::move(prior));
    case Baseline::lookahead_2019:
      return std::make_unique<WeightedAgent>(std::move(prior), weights_2019, true);
    case Baseline::greedy:
    case Baseline::lookahead_2020: break;
  }
  return std::make_unique<WeightedAgent>(std::move(prior), weights_2020,
                                         baseline != Baseline::greedy);
}

}  // namespace evocard::agents
