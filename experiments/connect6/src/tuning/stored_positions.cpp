#include "tuning/stored_positions.hpp"

#include "evocard/connect6/openings.hpp"
#include "tuning/trial_games.hpp"

namespace evocard::connect6 {
namespace {

struct Example {
  Features features;
  float result;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(features, result);
  }
};

class SelfPlay {
 public:
  explicit SelfPlay(const Tuning& tuning)
      : budget_{.nodes = tuning.nodes},
        search_(tuning.start, {.table_bits = table_bits_for(budget_)}),
        evaluator_(tuning.start) {}

  void play(Seed seed, std::vector<Example>& examples) {
    std::vector<Board> boards;
    std::optional<Colour> winner;
    for (Board board = loose_opening(seed); board.stone_count() < most_stones_in_trial;) {
      const SearchResult result = search_.run(board, budget_);
      if (!is_settled(board)) boards.push_back(board);
      if (result.is_proved_win) {
        winner = board.to_move();
        break;
      }
      board.play(result.move);
    }
    for (const Board& board : boards) {
      examples.push_back(
          {features_.count(board), static_cast<float>(points_of(board.to_move(), winner))});
    }
  }

 private:
  bool is_settled(const Board& board) {
    constexpr int leaf_threat_nodes = 24;
    BudgetMeter unlimited;
    return board.has_four(board.to_move()) || defence_of(board).stones == Defence::hopeless ||
           threats_.find_win(board, unlimited, leaf_threat_nodes).turns > 0;
  }

  /// A few turns of moves that are plausible but not searched. Most positions in a search tree come
  /// of such moves, and a fit to well-played games alone would not learn what is wrong with them.
  Board loose_opening(Seed seed) {
    constexpr Breadth breadth{.points = 12, .partners = 6, .beside_block = 30, .evaluated = 24};
    constexpr int most_turns = 8;
    Random random(seed);
    Board board = random.pick(standard_openings()).board();
    std::vector<Move> moves;
    for (int turns = 1 + random.below(most_turns); turns > 0; --turns) {
      moves.clear();
      generate_candidates(board, defence_of(board), breadth, evaluator_, moves);
      const std::size_t choices = 1 + random.below(1 + random.below(moves.size()));
      const Board next = board.after(moves[random.below(choices)]);
      if (!is_settled(next)) board = next;
    }
    return board;
  }

  Budget budget_;
  Search search_;
  Evaluator evaluator_;
  ThreatSearch threats_{8};
  FeatureCounter features_;
};

void append(const Example& example, StoredPositions& positions) {
  if (positions.empty() || positions.back().results.size() == PositionBlock::capacity)
    positions.emplace_back();
  PositionBlock& block = positions.back();
  for (int feature = 0; feature < feature_count; ++feature)
    block.features[feature * PositionBlock::capacity + block.results.size()] =
        example.features[feature];
  block.results.push_back(example.result);
}

}  // namespace

StoredPositions store_positions(const Tuning& tuning, long games, Seed seed,
                                const Executor& executor) {
  constexpr long task_games = 20;
  constexpr long round_games = 100 * task_games;
  StoredPositions positions;
  for (long played = 0; played < games;) {
    const long end = std::min(played + round_games, games);
    const auto play = [&](std::size_t task) {
      SelfPlay self_play(tuning);
      std::vector<Example> examples;
      const long first = played + static_cast<long>(task) * task_games;
      for (long game = first; game < std::min(first + task_games, end); ++game)
        self_play.play(derive_seed(seed, game), examples);
      return examples;
    };
    for (const auto& examples : executor.map((end - played + task_games - 1) / task_games, play)) {
      for (const Example& example : examples) append(example, positions);
    }
    played = end;
    if (tuning.on_games) tuning.on_games(played, games);
  }
  return positions;
}

}  // namespace evocard::connect6
