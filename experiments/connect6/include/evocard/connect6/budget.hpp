#pragma once

#include <chrono>
#include <cstdint>

namespace evocard::connect6 {

constexpr int deepest_search = 24;

/// A search ends at the first of these limits. Without `milliseconds` it repeats exactly.
struct Budget {
  std::int64_t nodes = 0;  ///< Zero is no limit.
  int milliseconds = 0;    ///< Wall clock. Zero is no limit.
  int depth = deepest_search;
};

/// Counts nodes against a budget.
class BudgetMeter {
 public:
  BudgetMeter() = default;
  explicit BudgetMeter(const Budget& budget) : budget_(budget) {}

  /// Lets the search use up to this part of the whole budget.
  void allow(double share) {
    share_ = share;
    run_out_ = false;
  }

  /// Counts a node. False once the budget has run out.
  bool spend() {
    if (run_out_) return false;
    ++nodes_;
    if (budget_.nodes > 0 && nodes_ > share_ * budget_.nodes) run_out_ = true;
    if (budget_.milliseconds > 0 && nodes_ % 64 == 0) {
      const std::chrono::duration<double, std::milli> used = Clock::now() - start_;
      if (used.count() >= share_ * budget_.milliseconds) run_out_ = true;
    }
    return !run_out_;
  }

  [[nodiscard]] bool has_run_out() const { return run_out_; }
  [[nodiscard]] std::int64_t nodes() const { return nodes_; }

 private:
  using Clock = std::chrono::steady_clock;

  Budget budget_;
  Clock::time_point start_ = Clock::now();
  double share_ = 1;
  std::int64_t nodes_ = 0;
  bool run_out_ = false;
};

}  // namespace evocard::connect6
