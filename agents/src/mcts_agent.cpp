#include "mcts_agent.hpp"

#include <chrono>
#include <deque>

#include "advice.hpp"
#include "evocard/agents/lethal_solver.hpp"
#include "evocard/mcts/search.hpp"
#include "evocard/support/executor.hpp"
#include "mulligan.hpp"
#include "turn_game.hpp"

namespace evocard::agents {

using namespace cardsim;

namespace {

using Clock = std::chrono::steady_clock;
using TurnSearch = mcts::Search<TurnGame>;
using Edges = std::vector<mcts::Edge<Move>>;

struct Budget {
  int iterations;
  std::optional<Clock::time_point> deadline;

  [[nodiscard]] bool allows_more_than(int done) const {
    return done < iterations && (!deadline || Clock::now() < *deadline);
  }

  [[nodiscard]] double iterations_to_come(int done, Clock::time_point started) const {
    if (!deadline) return iterations - done;
    const auto now = Clock::now();
    return done * (std::chrono::duration<double>(*deadline - now) /
                   std::chrono::duration<double>(now - started));
  }
};

/// Whether the leading move would stay ahead even if the runner-up got half of what is to come.
bool is_settled(std::span<const mcts::Edge<Move>> edges, double iterations_to_come) {
  const auto& leader = TurnSearch::best(edges);
  return std::ranges::all_of(edges, [&](const auto& edge) {
    return &edge == &leader || leader.visits - edge.visits > iterations_to_come / 2;
  });
}

/// One thread's tree. The search is root-parallel: the trees are independent, and their visits at
/// the root are added.
struct Searcher {
  explicit Searcher(const SearchSettings& settings)
      : game(settings),
        search({.exploration = settings.exploration,
                .max_nodes = static_cast<std::size_t>(settings.max_nodes)}) {}

  void run_search(const Budget& budget, bool stops_when_settled, Random& random) {
    constexpr int between_clock_checks = 16;
    const auto started = Clock::now();
    std::span<const mcts::Edge<Move>> found;
    int done = 0;
    do {
      const int batch = budget.deadline ? std::min(between_clock_checks, budget.iterations - done)
                                        : budget.iterations;
      found = search.run(game, batch, random);
      done += batch;
    } while (budget.allows_more_than(done) &&
             !(stops_when_settled && is_settled(found, budget.iterations_to_come(done, started))));
    root.assign(found.begin(), found.end());
  }

  TurnGame game;
  TurnSearch search;
  Edges root;
};

class MctsAgent final : public Agent {
 public:
  MctsAgent(SearchSettings settings, std::shared_ptr<const DeckPrior> prior)
      : settings_(std::move(settings)), prior_(std::move(prior)), solver_(*prior_) {
    for (int thread = 0; thread < settings_.threads; ++thread) searchers_.emplace_back(settings_);
    if (settings_.threads > 1) executor_.emplace(settings_.threads);
  }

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
    for (const auto& edge : votes_) {
      candidates.push_back({edge.move,
                            edge.visits > 0 ? std::optional<double>(edge.mean) : std::nullopt,
                            static_cast<int>(edge.visits)});
    }
    if (kill_) return advice_to_kill(view, solver_, chosen, std::move(candidates));
    Advice advice = advice_from(view, chosen, std::move(candidates));
    if (votes_.empty()) return advice;
    Searcher& first = searchers_.front();
    GameState game = beliefs.sample(random);
    Chance chance(random());
    extend_line(advice, game, chance, [&](const GameState& next) {
      const auto edges = first.search.edges_at(first.game, next);
      return edges.empty() ? first.game.rollout_move(next, random, chance)
                           : TurnSearch::best(edges).move;
    });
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
                          settings_.mulligan_games, deadline);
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
    }
    played_ = played;
  }

  /// A sure kill needs no search, unless the other moves are to be rated too.
  Move decide(const View& view, const Beliefs& beliefs, Random& random, bool rates_all_moves) {
    const auto started = Clock::now();
    votes_.clear();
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
      const Budget budget{
          settings_.iterations > 0 ? settings_.iterations : std::numeric_limits<int>::max(),
          deadline(settings_.share)};
      search(beliefs, !std::exchange(has_searched_turn_, true), budget, random());
    }
    time_left_ -= Clock::now() - started;
    return kill_ ? *kill_ : TurnSearch::best(votes_).move;
  }

  void search(const Beliefs& beliefs, bool is_new_turn, const Budget& budget, Seed seed) {
    const auto run_search = [&](std::size_t thread) {
      Searcher& searcher = searchers_[thread];
      Random stream(derive_seed(seed, thread));
      searcher.game.begin_decision(beliefs);
      if (is_new_turn) searcher.game.begin_turn(beliefs, stream);
      if (is_new_turn || !settings_.reuse) searcher.search.clear();
      searcher.run_search(budget, settings_.stops_when_settled, stream);
    };
    if (executor_) {
      executor_->for_each_local(searchers_.size(), run_search);
    } else {
      run_search(0);
    }
    for (const Searcher& searcher : searchers_) {
      for (const auto& edge : searcher.root) {
        const auto vote = std::ranges::find(votes_, edge.move, &mcts::Edge<Move>::move);
        if (vote == votes_.end()) {
          votes_.push_back(edge);
        } else if (edge.visits > 0) {
          vote->visits += edge.visits;
          vote->mean += (edge.mean - vote->mean) * static_cast<float>(edge.visits) /
                        static_cast<float>(vote->visits);
        }
      }
    }
  }

  static constexpr int max_decisions = 40;
  /// The most of the turn's remaining time that looking for a kill may take.
  static constexpr double lethal_share = 0.7;
  /// About a fifth of what fits in a millisecond.
  static constexpr long assured_plays_a_ms = 600;

  SearchSettings settings_;
  std::shared_ptr<const DeckPrior> prior_;
  LethalSolver solver_;
  std::optional<Move> kill_;  ///< The last decision, if it was part of a sure kill.
  std::deque<Searcher> searchers_;
  std::optional<Executor> executor_;
  Edges votes_;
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
