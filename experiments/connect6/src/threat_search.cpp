#include "evocard/connect6/threat_search.hpp"

#include "evocard/support/random.hpp"

namespace evocard::connect6 {
namespace {

constexpr int first_allowance = 4;
constexpr int allowance_step = 2;
/// Trying blocks in turn is far dearer, so it starts this many rounds later.
constexpr int head_start = 2;

int cost_of_rank(std::size_t rank) { return 1 + static_cast<int>(std::bit_width(rank)); }

}  // namespace

ThreatSearch::ThreatSearch(int table_bits) : table_(std::size_t{1} << table_bits) {}

ThreatResult ThreatSearch::find_win(const Board& board, BudgetMeter& meter, int node_limit,
                                    int turns) {
  meter_ = &meter;
  nodes_left_ = node_limit;
  ++calls_;
  const auto round = [&](Blocks blocks, int number) {
    blocks_ = blocks;
    salt_ = derive_seed(calls_, static_cast<int>(blocks));
    return attack(board, first_allowance + number * allowance_step, turns);
  };
  Verdict at_once{.cut_short = true};
  Verdict in_turn{.cut_short = true};
  int rounds_at_once = 0;
  int rounds_in_turn = 0;
  while (at_once.turns == 0 && in_turn.cut_short && !must_stop()) {
    if (at_once.cut_short && rounds_at_once <= rounds_in_turn + head_start) {
      at_once = round(Blocks::all_at_once, rounds_at_once++);
    } else {
      in_turn = round(Blocks::in_turn, rounds_in_turn++);
    }
  }
  const int found = std::max(at_once.turns, in_turn.turns);
  return {.turns = found,
          .move = last_winner_,
          .is_final = found > 0 || !in_turn.cut_short,
          .nodes = node_limit - nodes_left_};
}

ThreatSearch::Verdict ThreatSearch::attack(const Board& board, int allowance, int turns) {
  if (turns < 2) return {};
  const Hash key = board.hash() ^ salt_;
  // The slot ignores the salt, so that which entries collide depends on the position alone.
  Entry& entry = table_[(board.hash() + static_cast<Hash>(blocks_)) & (table_.size() - 1)];
  if (entry.key == key && (!entry.verdict.cut_short || entry.allowance >= allowance)) {
    return entry.verdict;
  }
  if (--nodes_left_ < 0 || !meter_->spend()) return {.cut_short = true};

  const std::size_t first = attacks_.size();
  generator_.generate(board, attacks_);
  Verdict verdict;
  for (std::size_t index = first; index < attacks_.size() && verdict.turns == 0; ++index) {
    const auto [move, score] = attacks_[index];
    const int left = allowance - cost_of_rank(index - first);
    if (score < AttackGenerator::decisive && turns == 2) break;
    if ((score < AttackGenerator::decisive && left < 0) || must_stop()) {
      verdict.cut_short = true;
      break;
    }
    Board next = board.after(move);
    const Verdict outcome = defend(next, left, turns - 1);
    verdict.cut_short |= outcome.cut_short;
    if (outcome.turns > 0) {
      verdict = {.turns = static_cast<std::uint8_t>(outcome.turns + 1)};
      last_winner_ = move;  // The root is the last to get here.
    }
  }
  attacks_.resize(first);
  entry = {key, static_cast<std::int16_t>(allowance), verdict};
  return verdict;
}

ThreatSearch::Verdict ThreatSearch::defend(Board& board, int allowance, int turns) {
  const Defence defence = defence_of(board);
  if (defence.stones == Defence::hopeless) return {.turns = 1};
  if (defence.stones < 2) return {};
  if (allowance < 0) return {.cut_short = true};

  if (blocks_ == Blocks::all_at_once) {
    const Colour defender = board.to_move();
    for (const Move block : defence.blocks) {
      for (const Point point : {block.first, block.second}) {
        if (!board.at(point)) board.place(point, defender);
      }
    }
    board.give_turn_to(other(defender));
    return attack(board, allowance, turns);
  }
  Verdict longest;
  for (const Move block : defence.blocks) {
    const Verdict verdict = attack(board.after(block), allowance, turns);
    if (verdict.turns == 0) return verdict;
    longest.turns = std::max(longest.turns, verdict.turns);
  }
  return longest;
}

}  // namespace evocard::connect6
