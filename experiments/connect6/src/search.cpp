#include "evocard/connect6/search.hpp"

namespace evocard::connect6 {
namespace {

constexpr Value won_at_once = 2 * largest_evaluation;
constexpr Value unbounded = won_at_once + 1;

constexpr Breadth root_breadth{.points = 30, .partners = 16, .beside_block = 40, .evaluated = 150};
constexpr Breadth inner_breadth{.points = 12, .partners = 6, .beside_block = 30, .evaluated = 24};
constexpr int most_inner_moves = inner_breadth.points * inner_breadth.partners;
static_assert(2 * inner_breadth.beside_block <= most_inner_moves);

/// How many sound moves are searched. A move that loses to a threat search makes room for the next.
constexpr std::size_t usual_root_width = 12;
constexpr std::size_t inner_width = 7;

/// The part of the budget that may go on looking for a win by threats at the root.
constexpr double root_threat_share = 0.3;

/// Counted in stones on the board, so that a position has one value wherever it is met.
Value win_in(int turns, const Board& board) {
  return won_at_once - board.stone_count() - 4 * turns;
}

int threat_node_limit(int depth) { return 24 << std::min(depth, 17); }

/// The threat search that checks a best move is as long as that of a position so many turns deeper.
constexpr int root_check_depth = 4;
constexpr int inner_check_depth = 3;

/// A lone stone with any other, since only the first turn of a game has one.
Move with_second_stone(Move move, const Board& board) {
  for (Point point = 0; move.is_lone() && point < point_count; ++point) {
    if (!board.at(point)) move = {move.first, point};
  }
  return move;
}

Point first_empty_point(const Board& board) {
  Point point = 0;
  while (board.at(point)) ++point;
  return point;
}

}  // namespace

int table_bits_for(const Budget& budget) {
  constexpr std::int64_t nodes_a_millisecond = 500;
  const std::uint64_t nodes =
      budget.nodes > 0 ? budget.nodes : budget.milliseconds * nodes_a_millisecond;
  return std::clamp(static_cast<int>(std::bit_width(nodes)), 12, 20);
}

Search::Search(const Weights& weights, const SearchOptions& options)
    : options_(options),
      evaluator_(weights),
      threats_(options.table_bits),
      table_(options.table_bits) {
  if (options.keep_moves) kept_moves_.reserve(std::size_t{16} << options.table_bits);
}

SearchResult Search::run(const Board& board, const Budget& budget) {
  meter_ = BudgetMeter(budget);
  std::optional<SearchResult> result = obvious_move(board);
  if (!result && options_.threat_search) result = win_by_threats(board, budget.depth);
  if (!result) {
    deepen(board, budget.depth);
    result = result_;
  }
  result->nodes = meter_.nodes();
  return *result;
}

std::optional<SearchResult> Search::obvious_move(const Board& board) {
  const Colour mover = board.to_move();
  const auto only = [&](Move move, Value value) {
    return SearchResult{
        .move = with_second_stone(move, board), .value = value, .is_proved_win = is_win(value)};
  };
  if (board.stone_count() == 0) return SearchResult{.move = Move(centre)};
  if (board.has_four(mover)) return only(completion_of_four(board, mover), win_in(1, board));
  if (board.stone_count() >= point_count - 2) return only(Move(first_empty_point(board)), 0);
  if (defence_of(board).stones == Defence::hopeless) {
    return only(completion_of_four(board, other(mover)), -win_in(1, board));
  }
  return std::nullopt;
}

std::optional<SearchResult> Search::win_by_threats(const Board& board, int deepest) {
  const int node_limit = threat_node_limit(deepest + 5);
  meter_.allow(root_threat_share);
  std::optional<SearchResult> shortest;
  for (int turns = ThreatSearch::longest_win;;) {
    const ThreatResult win = threats_.find_win(board, meter_, node_limit, turns);
    if (win.turns == 0) return shortest;
    shortest = {.move = win.move, .value = win_in(win.turns, board), .is_proved_win = true};
    turns = win.turns - 1;
  }
}

void Search::deepen(const Board& board, int deepest) {
  meter_.allow(1);
  table_.clear();
  kept_moves_.clear();
  root_moves_.clear();
  history_ = {};
  root_ = board.hash();
  generate_candidates(board, defence_of(board), root_breadth, evaluator_, root_moves_);
  result_ = {.move = root_moves_.front(), .move_generations = 1};
  root_width_ = usual_root_width;
  for (int depth = 1; depth <= deepest;) {
    incumbent_value_.reset();
    const Best best = options_.algorithm == Algorithm::mtdf
                          ? mtdf(board, depth)
                          : search(board, depth, {-unbounded, unbounded});
    if (meter_.has_run_out()) return;
    result_.move = best.move;
    result_.value = best.value;
    result_.depth = depth;
    if (root_moves_.size() == 1) return;
    if (is_loss(best.value) && root_width_ < root_moves_.size()) {
      root_width_ += usual_root_width;  // Look for a rescue before looking deeper.
    } else {
      ++depth;
    }
  }
}

Search::Best Search::mtdf(const Board& board, int depth) {
  Best best{result_.value, result_.move};
  for (Value lower = -unbounded, upper = unbounded; lower < upper && !meter_.has_run_out();) {
    const Value beta = std::max(best.value, lower + 1);
    const Best pass = search(board, depth, {beta - 1, beta});
    best.value = pass.value;
    if (pass.value < beta) {
      upper = pass.value;
    } else {
      lower = pass.value;
      best.move = pass.move;
    }
  }
  return best;
}

/// The value of a position that needs no alpha-beta search, because the game is as good as over.
std::optional<Value> Search::settled_value(const Board& board, int depth) {
  if (board.has_four(board.to_move())) return win_in(1, board);
  if (defence_of(board).stones == Defence::hopeless) return -win_in(1, board) + 2;
  if (board.stone_count() > point_count - 2) return 0;
  return win_for_mover(board, threat_node_limit(depth));
}

std::optional<Value> Search::win_for_mover(const Board& board, int node_limit) {
  if (!options_.threat_search) return std::nullopt;
  Transposition& entry = table_[board];
  if (!entry.threats_are_final && entry.threat_nodes < node_limit) {
    const ThreatResult result = threats_.find_win(board, meter_, node_limit);
    entry.threat_turns = result.turns;
    entry.threats_are_final = result.is_final;
    entry.threat_nodes = result.nodes;
  }
  if (entry.threat_turns == 0 || entry.threat_nodes > node_limit) return std::nullopt;
  return win_in(entry.threat_turns, board);
}

/// Fail-soft: a value outside the window is a bound on the true one.
Search::Best Search::search(const Board& board, int depth, Window window) {
  if (!meter_.spend()) return {};
  if (depth == 0 && defence_of(board).stones < 2) return {evaluator_.evaluate(board), {}};

  const Transposition known = table_[board];
  if (known.depth == depth && board.hash() != root_) {
    if (known.lower >= window.beta || known.lower == known.upper) return {known.lower, known.best};
    if (known.upper <= window.alpha) return {known.upper, known.best};
  }
  std::vector<Move> scratch;
  const Move hinted = board.hash() == root_ ? result_.move : known.best;
  const Best best = search_moves(board, depth, window, moves_of(board, scratch), hinted);

  Transposition& entry = table_[board];
  if (entry.depth != depth) {
    entry.depth = static_cast<std::int8_t>(depth);
    entry.lower = -unbounded;
    entry.upper = unbounded;
  }
  if (best.value < window.beta) entry.upper = best.value;
  if (best.value > window.alpha) {
    entry.lower = best.value;
    entry.best = best.move;
    history_[board.to_move()][best.move.first] += depth * depth;
    history_[board.to_move()][best.move.second] += depth * depth;
  }
  return best;
}

Search::Best Search::search_moves(const Board& board, int depth, Window window,
                                  std::span<const Move> moves, Move hinted) {
  const bool is_root = board.hash() == root_;
  const bool is_forced = defence_of(board).stones == 2;
  // A reply that leaves no stone free costs no depth.
  const int next_depth = is_forced && !is_root ? depth : depth - 1;
  // The candidates come in order of evaluation, so on the last turn the first sound one will do.
  std::size_t width = is_root ? root_width_ : next_depth > 0 || is_forced ? inner_width : 1;
  std::vector<Move> leading(moves.begin(), moves.begin() + std::min(width, moves.size()));
  order(leading, board.to_move(), hinted);

  Best best{-unbounded, moves.front()};
  bool is_first = true;
  for (std::size_t index = 0; index < std::min(width, moves.size()); ++index) {
    const Move move = index < leading.size() ? leading[index] : moves[index];
    const Board next = board.after(move);
    const std::optional<Value> settled = settled_value(next, next_depth);
    if (settled) ++width;
    Value value = settled ? -*settled : search_reply(next, next_depth, window, is_first);
    // The check can only lower the value, so a move that fails low has no need of it.
    if (!settled && value > window.alpha && (is_root || next_depth > 0)) {
      const int limit =
          threat_node_limit(next_depth + (is_root ? root_check_depth : inner_check_depth));
      if (const auto win = win_for_mover(next, limit)) value = std::min(value, -*win);
    }
    if (meter_.has_run_out()) break;
    if (!settled) is_first = false;
    if (is_root) note_root_move(move, value, window);
    if (value > best.value) best = {value, move};
    if (value >= window.beta) break;
    window.alpha = std::max(window.alpha, value);
  }
  return best;
}

Value Search::search_reply(const Board& next, int depth, Window window, bool is_first) {
  const auto [alpha, beta] = window;
  if (options_.algorithm == Algorithm::pvs && !is_first && beta > alpha + 1 && depth > 0) {
    const Value bound = -search(next, depth, {-alpha - 1, -alpha}).value;
    if (bound <= alpha || bound >= beta) return bound;
  }
  return -search(next, depth, {-beta, -alpha}).value;
}

std::span<const Move> Search::moves_of(const Board& board, std::vector<Move>& scratch) {
  if (board.hash() == root_) return root_moves_;
  Transposition& entry = table_[board];
  if (entry.move_count > 0) return {&kept_moves_[entry.first_move], entry.move_count};

  ++result_.move_generations;
  const std::size_t start = kept_moves_.size();
  if (start + most_inner_moves > kept_moves_.capacity()) {
    scratch.reserve(most_inner_moves);
    generate_candidates(board, defence_of(board), inner_breadth, evaluator_, scratch);
    return scratch;
  }
  generate_candidates(board, defence_of(board), inner_breadth, evaluator_, kept_moves_);
  entry.first_move = start;
  entry.move_count = kept_moves_.size() - start;
  return std::span(kept_moves_).subspan(start);
}

/// The table's move, then the evaluation's favourite, then the rest by history.
void Search::order(std::span<Move> moves, Colour colour, Move hinted) const {
  const auto history = [&](Move move) {
    return history_[colour][move.first] + history_[colour][move.second];
  };
  // An insertion sort, since equals must keep their order and the list is short.
  for (auto next = moves.begin() + 1; next != moves.end(); ++next) {
    const auto place =
        std::ranges::upper_bound(moves.begin() + 1, next, history(*next), std::greater(), history);
    std::rotate(place, next, next + 1);
  }
  const auto hint = std::ranges::find(moves, hinted);
  if (hint != moves.end()) std::rotate(moves.begin(), hint, hint + 1);
}

/// Lets an iteration that is cut short still improve the move.
void Search::note_root_move(Move move, Value value, Window window) {
  const bool is_better = incumbent_value_ && value > std::max(*incumbent_value_, window.alpha);
  if (move != result_.move && !is_better) return;
  result_.move = move;
  incumbent_value_ = value;
}

}  // namespace evocard::connect6
