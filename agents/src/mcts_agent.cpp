#include "mcts_agent.hpp"

#include <chrono>

#include "advice.hpp"
#include "evocard/agents/lethal_solver.hpp"
#include "mulligan.hpp"
#include "turn_search.hpp"

namespace evocard::agents {

using namespace cardsim;

namespace {

using Clock = std::chrono::steady_clock;

class MctsAgent final : public Agent {
 public:
  MctsAgent(SearchSettings settings, std::shared_ptr<const DeckPrior> prior)
      : settings_(std::move(settings)),
        prior_(std::move(prior)),
        solver_(*prior_),
        search_(settings_) {}

  Move choose(const View& view, Random& random) override {
    if (view.visible().turn() == 0) return rated_mulligans(view).front().move;
    return decide(view, Beliefs(*prior_, view), random, false);
  }

  Advice advise(const View& view, Random& random) override {
    if (view.visible().turn() == 0) {
      const std::vector<Candidate> rated = rated_mulligans(view);
      return advice_from(view, rated.front().move, rated);
    }
    const Beliefs beliefs(*prior_, view);
    const Move chosen = decide(view, beliefs, random, true);
    std::vector<Candidate> candidates;
    for (const auto& edge : edges_) {
      candidates.push_back({edge.move,
                            edge.visits > 0 ? std::optional<double>(edge.mean) : std::nullopt,
                            static_cast<int>(edge.visits)});
    }
    if (kill_) return advice_to_kill(view, solver_, chosen, std::move(candidates));
    Advice advice = advice_from(view, chosen, std::move(candidates));
    if (edges_.empty()) return advice;
    GameState game = beliefs.sample(random);
    Chance chance(random());
    extend_line(advice, game, chance,
                [&](const GameState& next) { return search_.expected_move(next, random, chance); });
    return advice;
  }

 private:
  [[nodiscard]] std::vector<Candidate> rated_mulligans(const View& view) const {
    if (!settings_.searches_mulligan || !settings_.policy)
      return {{cheap_hand_mulligan(view.visible()), std::nullopt}};
    std::optional<Clock::time_point> deadline;
    if (settings_.milliseconds > 0)
      deadline = Clock::now() + std::chrono::milliseconds(settings_.milliseconds);
    return rate_mulligans(view.visible(), Beliefs(*prior_, view), *settings_.policy,
                          settings_.value.get(), settings_.mulligan_games, deadline);
  }

  /// Resets the time budget if this is the first decision of a turn.
  void note_turn(const GameState& visible) {
    // Another program may ask about any position, so a turn is also new if play went backwards.
    const int played = visible.mover().cards_played();
    if (visible.turn() != turn_ || visible.active() != side_ || played < played_ ||
        ++decisions_ > max_decisions) {
      turn_ = visible.turn();
      side_ = visible.active();
      decisions_ = 0;
      has_searched_turn_ = false;
      time_left_ = std::chrono::milliseconds(settings_.milliseconds);
      if (const auto limit = visible.turn_time_limit())
        time_left_ = std::min<Clock::duration>(time_left_, *limit);
      time_left_ -= time_for_last_decisions;
    }
    played_ = played;
  }

  /// A sure kill needs no search, unless the other moves are to be rated too.
  Move decide(const View& view, const Beliefs& beliefs, Random& random, bool rates_all_moves) {
    const auto started = Clock::now();
    edges_ = {};
    kill_.reset();
    MoveList moves;
    view.visible().legal_moves(moves);
    if (moves.size() == 1) return moves[0];

    note_turn(view.visible());
    const auto deadline = [&](double share) -> std::optional<Clock::time_point> {
      if (settings_.milliseconds == 0) return std::nullopt;
      return started + std::chrono::round<Clock::duration>(time_left_ * share);
    };
    const long assured_plays = decisions_ == 0 ? assured_plays_a_ms * settings_.milliseconds : 0;
    kill_ = solver_.solve(view, {settings_.lethal_plays, deadline(lethal_share), assured_plays});
    if (!kill_ || rates_all_moves) {
      // The first decisions plan the whole turn and the later ones inherit their tree.
      const TurnSearch::Budget budget{
          settings_.iterations > 0 ? settings_.iterations : std::numeric_limits<int>::max(),
          deadline(settings_.share)};
      edges_ = search_.run(beliefs, !std::exchange(has_searched_turn_, true), budget, random());
    }
    time_left_ -= Clock::now() - started;
    return kill_ ? *kill_ : TurnSearch::best(edges_);
  }

  static constexpr int max_decisions = 40;
  /// Even a decision without iterations has to list and rank its moves.
  static constexpr std::chrono::microseconds time_for_last_decisions{300};
  /// The most of the turn's remaining time that looking for a kill may take.
  static constexpr double lethal_share = 0.7;
  /// About a fifth of what fits in a millisecond.
  static constexpr long assured_plays_a_ms = 600;

  SearchSettings settings_;
  std::shared_ptr<const DeckPrior> prior_;
  LethalSolver solver_;
  std::optional<Move> kill_;  ///< The last decision, if it was part of a sure kill.
  TurnSearch search_;
  TurnSearch::Edges edges_;  ///< Of the last decision, if it was searched.
  int turn_ = -1;
  Side side_ = 0;
  int played_ = 0;
  int decisions_ = 0;
  bool has_searched_turn_ = false;
  Clock::duration time_left_{};
};

}  // namespace

std::unique_ptr<Agent> make_mcts_agent(const SearchSettings& settings,
                                       std::shared_ptr<const DeckPrior> prior) {
  return std::make_unique<MctsAgent>(settings, std::move(prior));
}

}  // namespace evocard::agents
