#pragma once

#include "evocard/support/random.hpp"

namespace evocard::cardsim {

/// Decides random outcomes in place of a generator, for replays and tests.
class Steering {
 public:
  /// One of `count` outcomes, from 0.
  virtual int choose(int count) = 0;

 protected:
  ~Steering() = default;
};

/// The one source of every random outcome in a game.
class Chance {
 public:
  explicit Chance(Seed seed) : random_(seed) {}
  explicit Chance(Steering& steering) : random_(0), steering_(&steering) {}

  int below(int count) {
    if (steering_ != nullptr) [[unlikely]]
      return steering_->choose(count);
    return random_.below(count);
  }

 private:
  Random random_;
  Steering* steering_ = nullptr;
};

}  // namespace evocard::cardsim
