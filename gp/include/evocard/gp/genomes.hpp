#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "evocard/support/random.hpp"

namespace evocard::gp {

/// One element a bit, each 0 or 1.
using BitString = std::vector<std::uint8_t>;

using RealVector = std::vector<double>;

/// What a node of a tree does. Checkpoints store these numbers, so new ones go at the end.
/// No tree gives NaN or a value beyond `largest_value`, whatever its input.
enum class Op : std::uint8_t {
  constant,
  variable,
  custom,  ///< A function added with PrimitiveSet::add.
  add,
  subtract,
  multiply,
  divide,  ///< a / b, or 1 where |b| < 1e-6.
  min,
  max,
  greater,  ///< 1 if a > b, else 0.
  negate,
  abs,
  square,
  sqrt,  ///< Of |a|.
  log,   ///< Of |a|, or 0 where |a| < 1e-30.
  exp,
  if_else,  ///< b if a > 0, else c.
};

struct Node {
  Op op = Op::constant;
  std::uint8_t arity = 0;
  std::uint16_t index = 0;  ///< Of the variable or the custom function in its PrimitiveSet.
  float value = 0;          ///< Of a constant.

  bool operator==(const Node&) const = default;
};

/// An expression in postfix order: a node follows its arguments, and the root is last.
using Tree = std::vector<Node>;

template <class Type>
concept Genome =
    std::same_as<Type, BitString> || std::same_as<Type, RealVector> || std::same_as<Type, Tree>;

struct Interval {
  double low;
  double high;
};

/// One interval for each element of a real vector.
using Bounds = std::vector<Interval>;

BitString random_bits(Random& random, std::size_t length);
RealVector random_reals(Random& random, const Bounds& bounds);

/// The number that `count` bits from `first` spell, the most significant first.
std::uint64_t bits_to_number(const BitString& bits, std::size_t first, std::size_t count);

}  // namespace evocard::gp
