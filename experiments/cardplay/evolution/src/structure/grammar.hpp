#pragma once

#include <optional>

#include "structure/vocabulary.hpp"

namespace evocard::cardplay {

/// Where a subtree stands: inside an aggregate over a zone, or else outside all of them.
using Scope = std::optional<agents::Zone>;

/// Grows random subtrees that are well typed. Where the vocabulary has no word for a place, it puts
/// a constant.
class Grammar {
 public:
  Grammar(const Vocabulary& words, Random& random) : words_(words), random_(random) {}

  /// The depth counts the functions above the leaves; a plain aggregate counts as a leaf.
  gp::Tree number(Scope scope, int depth);
  gp::Tree condition(Scope scope, int depth);
  gp::Tree aggregate(int depth);
  /// The number bent or cut off: its root, its square, or its least or most with a constant.
  gp::Tree reshaped(const gp::Tree& number, Scope scope);
  /// The number with one more function over it.
  gp::Tree extended(const gp::Tree& number, Scope scope, int depth);

 private:
  gp::Tree leaf(Scope scope);
  gp::Tree threshold(Scope scope);
  [[nodiscard]] const Vocabulary::Leaves& leaves(Scope scope) const;
  [[nodiscard]] bool sees_cards() const;

  const Vocabulary& words_;
  Random& random_;
};

}  // namespace evocard::cardplay
