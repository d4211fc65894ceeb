#pragma once

#include <variant>

#include "evocard/cardsim/detail/program.hpp"

namespace evocard::cardsim::detail {

namespace test {

struct HasTrait {
  Trait trait;
};
struct Is {
  Anchor anchor;
};
struct Adjacent {
  Anchor centre;
};
struct Damaged {};
struct Dying {};
struct AttackUpTo {
  int most;
};
struct AttackFrom {
  int least;
};
struct IsCard {
  CardId card;
};

}  // namespace test

/// One thing that a Selector asks of a character.
struct Test {
  using Kind = std::variant<test::HasTrait, test::Is, test::Adjacent, test::Damaged, test::Dying,
                            test::AttackUpTo, test::AttackFrom, test::IsCard>;
  Kind kind;
  bool negated = false;

  /// Whether only characters with that property pass.
  template <class Property>
  [[nodiscard]] bool demands() const {
    return std::holds_alternative<Property>(kind) && !negated;
  }
};

}  // namespace evocard::cardsim::detail
