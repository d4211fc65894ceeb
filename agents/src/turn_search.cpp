#include "turn_search.hpp"

namespace evocard::agents {

using namespace cardsim;

namespace {

/// Whether the leading move would stay ahead even if the runner-up got half of what is to come.
bool is_settled(TurnSearch::Edges edges, double iterations_to_come) {
  const auto& leader = mcts::Search<TurnGame>::best(edges);
  return std::ranges::all_of(edges, [&](const auto& edge) {
    return &edge == &leader || leader.visits - edge.visits > iterations_to_come / 2;
  });
}

}  // namespace

TurnSearch::Searcher::Searcher(const SearchSettings& settings)
    : game(settings),
      tree({.exploration = settings.exploration,
            .max_nodes = static_cast<std::size_t>(settings.max_nodes)}) {}

TurnSearch::TurnSearch(const SearchSettings& settings) : settings_(settings) {
  for (int thread = 0; thread < settings.threads; ++thread) searchers_.emplace_back(settings);
  if (settings.threads > 1) executor_.emplace(settings.threads);
}

void TurnSearch::for_each_thread(const auto& work) {
  if (!executor_) return work(searchers_.front());
  executor_->for_each_local(searchers_.size(),
                            [&](std::size_t thread) { work(searchers_[thread]); });
}

void TurnSearch::absorb_others(Searcher& searcher, int round) {
  for (const Searcher& each : searchers_) {
    if (&each != &searcher) searcher.tree.absorb(each.growths[round % 2]);
  }
}

bool TurnSearch::is_finished(const Budget& budget, Clock::time_point started) const {
  if (searchers_.front().iterations == budget.iterations) return true;
  if (!budget.deadline) return false;
  const auto now = Clock::now();
  if (now >= *budget.deadline) return true;
  double done = 0;
  for (const Searcher& searcher : searchers_) done += searcher.iterations;
  const double share_to_come = std::chrono::duration<double>(*budget.deadline - now) /
                               std::chrono::duration<double>(now - started);
  return settings_.stops_when_settled && is_settled(searchers_.front().root, done * share_to_come);
}

TurnSearch::Edges TurnSearch::run(const Beliefs& beliefs, bool is_new_turn, const Budget& budget,
                                  Seed seed) {
  constexpr int iterations_a_round = 32;
  constexpr std::chrono::microseconds time_a_round(400);
  const auto started = Clock::now();
  for (std::size_t thread = 0; Searcher & searcher : searchers_) {
    searcher.random = Random(derive_seed(seed, thread++));
    searcher.iterations = 0;
    searcher.game.begin_decision(beliefs);
    if (is_new_turn || !settings_.reuse) searcher.tree.clear();
  }
  if (is_new_turn) {
    // With one stream, all threads come to the same scale of values.
    for_each_thread([&](Searcher& searcher) {
      Random shared(seed);
      searcher.game.begin_turn(beliefs, shared, budget.deadline);
    });
  }

  int round = 0;
  do {
    ++round;
    // By the clock, a round has a length, so that no thread waits for a slower one.
    const auto round_end =
        std::min(budget.deadline.value_or(Clock::time_point()), Clock::now() + time_a_round);
    for_each_thread([&](Searcher& searcher) {
      if (round > 1) absorb_others(searcher, round - 1);
      mcts::Growth<Move>& growth = searcher.growths[round % 2];
      growth.clear();
      const int first = searcher.iterations;
      const auto goes_on = [&] {
        const bool has_room = budget.deadline ? Clock::now() < round_end
                                              : searcher.iterations - first < iterations_a_round;
        if (!has_room || searcher.iterations == budget.iterations) return false;
        ++searcher.iterations;
        return true;
      };
      searcher.root = searcher.tree.run_while(searcher.game, goes_on, searcher.random,
                                              executor_ ? &growth : nullptr);
    });
  } while (!is_finished(budget, started));
  for (Searcher& searcher : searchers_) absorb_others(searcher, round);
  return searchers_.front().root;
}

Move TurnSearch::expected_move(const GameState& game, Random& random, Chance& chance) {
  Searcher& first = searchers_.front();
  const Edges edges = first.tree.edges_at(first.game, game);
  return edges.empty() ? first.game.rollout_move(game, random, chance) : best(edges);
}

}  // namespace evocard::agents
