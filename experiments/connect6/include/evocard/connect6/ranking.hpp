#pragma once

#include <array>

#include "evocard/connect6/move.hpp"

namespace evocard::connect6 {

/// The best few of the points offered, best first. Among equals the earlier offer wins.
class BestPoints {
 public:
  static constexpr int capacity = 40;

  struct Scored {
    Point point;
    int score;
  };

  explicit BestPoints(int wanted) : wanted_(wanted) {}

  void offer(Point point, int score) {
    if (size_ == wanted_ && score <= best_[size_ - 1].score) return;
    int place = size_ < wanted_ ? size_++ : size_ - 1;
    for (; place > 0 && best_[place - 1].score < score; --place) best_[place] = best_[place - 1];
    best_[place] = {point, score};
  }

  [[nodiscard]] const Scored* begin() const { return best_.data(); }
  [[nodiscard]] const Scored* end() const { return best_.data() + size_; }

 private:
  std::array<Scored, capacity> best_;
  int wanted_;
  int size_ = 0;
};

struct ScoredMove {
  Move move;
  int score;

  /// Best first. The order is total, so every standard library sorts alike.
  bool operator<(const ScoredMove& rival) const {
    return score != rival.score ? score > rival.score : move < rival.move;
  }
  bool operator==(const ScoredMove&) const = default;
};

}  // namespace evocard::connect6
