#pragma once

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "evocard/support/random.hpp"

namespace evocard::gp {

/// One element a bit, each 0 or 1.
using BitString = std::vector<std::uint8_t>;

using RealVector = std::vector<double>;

using IntegerVector = std::vector<int>;

/// Each of the numbers from 0 to size - 1, once.
using Permutation = std::vector<std::uint32_t>;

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
  if_else,      ///< b if a > 0, else c.
  logical_and,  ///< 1 if a > 0 and b > 0, else 0.
  logical_or,
  logical_not,
};

// A namespace scopes these names, since GCC 12 cannot initialise a bit-field of an `enum class`.
namespace types {
/// The type of a subtree in strongly typed GP. A value of any type is held as a float, and a
/// boolean is true if it is above 0. In an untyped set everything is a number.
enum Type : std::uint8_t { number, boolean };
}  // namespace types
using types::Type;

/// One of the user's own types, numbered from 0 to 61.
consteval Type custom_type(int number) {
  return number >= 0 && number < 62 ? static_cast<Type>(2 + number)
                                    : throw std::out_of_range("there are 62 custom types");
}

/// Eight bytes with no padding, which checkpoints store and the cache hashes.
struct Node {
  Op op = Op::constant;
  std::uint8_t arity : 2 = 0;
  Type type : 6 = Type::number;  ///< Of its value.
  std::uint16_t index = 0;       ///< Of the variable or the custom function in its PrimitiveSet.
  float value = 0;               ///< Of a constant.

  bool operator==(const Node&) const = default;

  template <class Archive>
  void save(Archive& archive) const {
    archive(std::bit_cast<std::uint64_t>(*this));
  }
  template <class Archive>
  void load(Archive& archive) {
    std::uint64_t bits = 0;
    archive(bits);
    *this = std::bit_cast<Node>(bits);
  }
};

/// An expression in postfix order: a node follows its arguments, and the root is last.
using Tree = std::vector<Node>;

/// A genome is any type that can be default-constructed, copied and compared with `==`.
/// If cereal can save it, it also gets checkpoints and the fitness cache.
template <class G>
concept Genome = std::regular<G>;

/// What parsimony charges for: the genome's `size()`, or 0 if it has none.
template <Genome G>
double size_of(const G& genome) {
  if constexpr (requires { static_cast<double>(genome.size()); }) {
    return static_cast<double>(genome.size());
  } else {
    return 0;
  }
}

struct Interval {
  double low;
  double high;
};

/// One interval for each element of a real vector.
using Bounds = std::vector<Interval>;

/// Both ends are included.
struct IntegerInterval {
  int low;
  int high;
};
using IntegerBounds = std::vector<IntegerInterval>;

BitString random_bits(Random& random, std::size_t length);
RealVector random_reals(Random& random, const Bounds& bounds);
IntegerVector random_integers(Random& random, const IntegerBounds& bounds);
Permutation random_permutation(Random& random, std::size_t length);

/// The number that `count` bits from `first` spell, the most significant first.
std::uint64_t bits_to_number(const BitString& bits, std::size_t first, std::size_t count);

}  // namespace evocard::gp
