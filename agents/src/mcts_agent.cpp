#include "mcts_agent.hpp"

#include <chrono>
#include <deque>

#include "advice.hpp"
#include "evocard/mcts/search.hpp"
#include "evocard/support/executor.hpp"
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

/// One thread's tree.
struct Searcher {
  explicit Searcher(const SearchSettings& settings)
      : game(settings),
        search({.exploration = settings.exploration,
                .max_nodes = static_cast<std::size_t>(settings.max_nodes)}) {}

  void think(const Budget& budget, bool stops_when_settled, Random& random) {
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

  /// Plays out opening hands on shared samples, and replaces each card that does better replaced.
  Move search_mulligan(const Game& visible, const Budget& budget, Random& random) {
    const int hand_size = visible.state().players[visible.active()].hand.size();
    const int usual = cheap_hand_mulligan(visible).index();
    std::array<double, max_hand> gain{};
    std::array<double, max_hand> gain_squared{};
    int rounds = 0;
    for (; budget.allows_more_than(rounds * (hand_size + 1)); ++rounds) {
      const Game sampled = game.sample(random);
      const Seed seed = random();
      const auto value = [&](int replaced) {
        Game next = sampled;
        Random stream(seed);
        TurnGame::play(next, Move::mulligan(replaced), stream);
        const double score = game.rollout(next, stream);
        return visible.active() == 0 ? score : 1 - score;
      };
      const double base = value(usual);
      for (int card = 0; card < hand_size; ++card) {
        const double difference = value(usual ^ (1 << card)) - base;
        gain[card] += difference;
        gain_squared[card] += difference * difference;
      }
    }
    int replaced = usual;
    for (int card = 0; card < hand_size; ++card) {
      // The usual rule stands unless the other choice is ahead by more than its standard error.
      if (gain[card] > std::sqrt(gain_squared[card])) replaced ^= 1 << card;
    }
    return Move::mulligan(replaced);
  }

  TurnGame game;
  TurnSearch search;
  Edges root;
};

class MctsAgent final : public Agent {
 public:
  MctsAgent(SearchSettings settings, std::shared_ptr<const Lore> lore)
      : settings_(std::move(settings)), lore_(std::move(lore)) {
    for (int thread = 0; thread < settings_.threads; ++thread) searchers_.emplace_back(settings_);
    if (settings_.threads > 1) executor_.emplace(settings_.threads);
  }

  Move choose(const View& view, Random& random) override {
    return decide(view, Beliefs(*lore_, view), random);
  }

  Advice advise(const View& view, Random& random) override {
    const Beliefs beliefs(*lore_, view);
    const Move chosen = decide(view, beliefs, random);
    std::vector<Candidate> candidates;
    for (const auto& edge : votes_) {
      candidates.push_back({edge.move,
                            edge.visits > 0 ? std::optional<double>(edge.mean) : std::nullopt,
                            static_cast<int>(edge.visits)});
    }
    Advice advice = advice_from(view, chosen, std::move(candidates));
    if (votes_.empty()) return advice;
    Searcher& first = searchers_.front();
    Game game = beliefs.sample(random);
    Chance chance(random());
    extend_line(advice, game, chance, [&](const Game& next) {
      const auto edges = first.search.edges_at(first.game, next);
      return edges.empty() ? first.game.rollout_move(next, random, chance)
                           : TurnSearch::best(edges).move;
    });
    return advice;
  }

 private:
  Move decide(const View& view, const Beliefs& beliefs, Random& random) {
    const auto started = Clock::now();
    const Game& visible = view.visible();
    votes_.clear();
    MoveList moves;
    visible.legal_moves(moves);
    if (moves.size() == 1) return moves[0];
    const bool is_mulligan = visible.turn() == 0;
    if (is_mulligan && !(settings_.searches_mulligan && settings_.policy))
      return cheap_hand_mulligan(visible);

    // Another program may ask about any position, so a turn is also new if play went backwards.
    const auto& me = visible.state().players[visible.active()];
    const bool is_new_turn = visible.turn() != turn_ || visible.active() != side_ ||
                             me.played < played_ || ++decisions_ > max_decisions;
    if (is_new_turn) {
      turn_ = visible.turn();
      side_ = visible.active();
      decisions_ = 0;
      time_left_ = std::chrono::milliseconds(settings_.milliseconds);
      if (const auto limit = visible.turn_time_limit())
        time_left_ = std::min<Clock::duration>(time_left_, *limit);
    }
    played_ = me.played;
    Budget budget{settings_.iterations > 0 ? settings_.iterations : std::numeric_limits<int>::max(),
                  std::nullopt};
    // The first decisions plan the whole turn and the later ones inherit their tree.
    if (settings_.milliseconds > 0)
      budget.deadline = started + std::chrono::round<Clock::duration>(
                                      time_left_ * (is_mulligan ? 1.0 : settings_.share));

    if (is_mulligan) {
      searchers_.front().game.begin_turn(beliefs, random);
      return searchers_.front().search_mulligan(visible, budget, random);
    }
    search(beliefs, is_new_turn, budget, random());
    time_left_ -= Clock::now() - started;
    return TurnSearch::best(votes_).move;
  }

  void search(const Beliefs& beliefs, bool is_new_turn, const Budget& budget, Seed seed) {
    const auto think = [&](std::size_t thread) {
      Searcher& searcher = searchers_[thread];
      Random stream(derive_seed(seed, thread));
      searcher.game.begin_decision(beliefs);
      if (is_new_turn) searcher.game.begin_turn(beliefs, stream);
      if (is_new_turn || !settings_.reuse) searcher.search.clear();
      searcher.think(budget, settings_.stops_when_settled, stream);
    };
    if (executor_) {
      executor_->for_each_local(searchers_.size(), think);
    } else {
      think(0);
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

  SearchSettings settings_;
  std::shared_ptr<const Lore> lore_;
  std::deque<Searcher> searchers_;
  std::optional<Executor> executor_;
  Edges votes_;
  int turn_ = -1;
  Side side_ = 0;
  int played_ = 0;
  int decisions_ = 0;
  Clock::duration time_left_{};
};

}  // namespace

std::unique_ptr<Agent> make_mcts_agent(const SearchSettings& settings,
                                       std::shared_ptr<const Lore> lore) {
  return std::make_unique<MctsAgent>(settings, std::move(lore));
}

}  // namespace evocard::agents
