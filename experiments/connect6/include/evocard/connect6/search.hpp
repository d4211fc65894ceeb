#pragma once

#include <span>

#include "evocard/connect6/candidates.hpp"
#include "evocard/connect6/threat_search.hpp"
#include "evocard/connect6/transpositions.hpp"

namespace evocard::connect6 {

enum class Algorithm { alpha_beta, pvs, mtdf };

/// In the order of Algorithm.
inline constexpr auto algorithm_names =
    std::to_array<std::string_view>({"alphabeta", "pvs", "mtdf"});

struct SearchOptions {
  Algorithm algorithm = Algorithm::mtdf;
  /// Keep a position's generated moves with its table entry, for later passes.
  bool keep_moves = true;
  bool threat_search = true;
  /// The table has 2^`table_bits` entries.
  int table_bits = 18;
};

/// A table size that suits the budget.
int table_bits_for(const Budget& budget);

struct SearchResult {
  Move move;
  Value value = 0;
  /// The move wins against every defence. Any other winning value rests on the candidates alone.
  bool is_proved_win = false;
  /// The last depth that was searched to its end, in turns.
  int depth = 0;
  /// Positions visited, those of threat searches included.
  std::int64_t nodes = 0;
  std::int64_t move_generations = 0;
};

constexpr bool is_win(Value value) { return value > largest_evaluation; }
constexpr bool is_loss(Value value) { return value < -largest_evaluation; }

/// Iterative deepening over the candidate moves, with a threat search at every position. A move
/// that would become the best must also withstand a much longer one.
///
/// The tree below a position depends only on that position and the depth. The table and the
/// history decide the order in which it is walked, so every algorithm finds the same value.
class Search {
 public:
  Search(const Weights& weights, const SearchOptions& options);

  void set_threat_search(bool on) { options_.threat_search = on; }

  /// Nobody may have six yet, and a point must be empty. Earlier calls do not affect the result.
  SearchResult run(const Board& board, const Budget& budget);

 private:
  struct Window {
    Value alpha;
    Value beta;
  };
  struct Best {
    Value value;
    Move move;
  };

  std::optional<SearchResult> obvious_move(const Board& board);
  std::optional<SearchResult> win_by_threats(const Board& board, int deepest);
  void deepen(const Board& board, int deepest);
  Best mtdf(const Board& board, int depth);

  std::optional<Value> settled_value(const Board& board, int depth);
  std::optional<Value> win_for_mover(const Board& board, int node_limit);
  Best search(const Board& board, int depth, Window window);
  Best search_moves(const Board& board, int depth, Window window, std::span<const Move> moves,
                    Move hinted);
  Value search_reply(const Board& next, int depth, Window window, bool is_first);
  std::span<const Move> moves_of(const Board& board, std::vector<Move>& scratch);
  void order(std::span<Move> moves, Colour colour, Move hinted) const;
  void note_root_move(Move move, Value value, Window window);

  SearchOptions options_;
  Evaluator evaluator_;
  ThreatSearch threats_;
  TranspositionTable table_;
  /// The moves that table entries point to. It never grows past its capacity, so spans stay good.
  std::vector<Move> kept_moves_;
  std::vector<Move> root_moves_;
  /// How often, weighted by depth, a stone on each point was part of the best move.
  std::array<std::array<int, point_count>, 2> history_{};
  BudgetMeter meter_;
  Hash root_ = 0;
  std::size_t root_width_ = 0;
  SearchResult result_;
  /// What this iteration has shown `result_.move` to be worth at most.
  std::optional<Value> incumbent_value_;
};

}  // namespace evocard::connect6
