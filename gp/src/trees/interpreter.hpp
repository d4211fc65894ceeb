#pragma once

#include <cstddef>
#include <cstring>

#include "trees/lanes.hpp"

namespace evocard::gp {

/// Plain pointers, so that the file built for AVX2 shares no inline function with the others.
struct Batch {
  const PrimitiveSet* primitives;
  const Node* first;
  const Node* last;
  std::size_t variables;
  Columns columns;
  float* results;
  std::size_t rows;
  /// `largest_value`. GCC makes one instruction of `min` only if it cannot see a constant.
  float limit;
};

[[noreturn]] void refuse_tree();

/// With the widest vectors that the processor and the stride allow.
void interpret_batch(const Batch& batch);

/// Needs a stride of at least 8.
void interpret_avx2(const Batch& batch);

/// Runs the tree on `width` vectors of rows from `row`. The top of the stack stays in registers,
/// so a function costs one dispatch and at most one load for each argument but the last.
template <class V, int width>
[[gnu::flatten]] void interpret_block(const Batch& batch, std::size_t row) {
  constexpr std::size_t lane_count = sizeof(V) / sizeof(float);
  constexpr std::size_t block_rows = width * lane_count;
  // Each level of the tree leaves at most two arguments waiting.
  constexpr std::size_t slots = 2 * largest_tree.depth + 2;
  V stack[slots * width];
  V* free = stack;
  V top[width] = {};
  const V high = lanes::all<V>(batch.limit);
  const V low = -high;
  const auto limited = [&](V value) { return lanes::max(lanes::min(value, high), low); };
  const auto truth = [](auto holds) { return holds ? lanes::all<V>(1) : V{}; };
  const auto set_top = [&](auto value_at) __attribute__((always_inline)) {
#pragma GCC unroll 8
    for (int i = 0; i < width; ++i) top[i] = value_at(i);
  };
  const auto push = [&]() __attribute__((always_inline)) {
    if (free == stack + slots * width) refuse_tree();
    set_top([&](int i) { return free[i] = top[i]; });
    free += width;
  };
  const auto binary = [&](auto function) __attribute__((always_inline)) {
    free -= width;
    set_top([&](int i) { return function(free[i], top[i]); });
  };
  const auto column_of = [variables = batch.variables, stride = batch.columns.stride,
                          first = batch.columns.data + row](Node variable) {
    if (variable.index >= variables) refuse_tree();
    return first + variable.index * stride;
  };
  const auto load = [](const float* column, int i) {
    V values;
    std::memcpy(&values, column + i * lane_count, sizeof values);
    return values;
  };

  for (const Node* node = batch.first; node != batch.last; ++node) {
    switch (node->op) {
      case Op::constant:
        // Most terms of a fitted sum are a weight times a variable, which is taken in one step.
        if (batch.last - node > 3 && node[1].op == Op::variable && node[2].op == Op::multiply &&
            (node[3].op == Op::add || node[3].op == Op::subtract)) {
          const V weight = lanes::all<V>(node[3].op == Op::add ? node->value : -node->value);
          set_top([&, column = column_of(node[1])](int i) {
            return limited(top[i] + limited(weight * load(column, i)));
          });
          node += 3;
          break;
        }
        push();
        set_top([value = lanes::all<V>(node->value)](int) { return value; });
        break;
      case Op::variable:
        push();
        set_top([&, column = column_of(*node)](int i) { return load(column, i); });
        break;
      case Op::custom:
        if (batch.primitives == nullptr) refuse_tree();
        push();
        free -= node->arity * width;
        batch.primitives->apply(*node, reinterpret_cast<float*>(free), block_rows);
        set_top([&](int i) { return limited(free[i]); });
        break;
      case Op::add: binary([&](V a, V b) { return limited(a + b); }); break;
      case Op::subtract: binary([&](V a, V b) { return limited(a - b); }); break;
      case Op::multiply: binary([&](V a, V b) { return limited(a * b); }); break;
      case Op::divide: binary([&](V a, V b) { return limited(lanes::divide(a, b)); }); break;
      case Op::min: binary([](V a, V b) { return lanes::min(a, b); }); break;
      case Op::max: binary([](V a, V b) { return lanes::max(a, b); }); break;
      case Op::greater: binary([&](V a, V b) { return truth(a > b); }); break;
      case Op::negate: set_top([&](int i) { return -top[i]; }); break;
      case Op::abs: set_top([&](int i) { return lanes::abs(top[i]); }); break;
      case Op::square: set_top([&](int i) { return lanes::min(top[i] * top[i], high); }); break;
      case Op::sqrt: set_top([&](int i) { return lanes::min(lanes::sqrt(top[i]), high); }); break;
      case Op::log: set_top([&](int i) { return lanes::log(top[i]); }); break;
      case Op::exp: set_top([&](int i) { return lanes::min(lanes::exp(top[i]), high); }); break;
      case Op::if_else:
        free -= 2 * width;
        set_top([&](int i) { return free[i] > 0 ? free[width + i] : top[i]; });
        break;
      case Op::logical_and: binary([&](V a, V b) { return truth((a > 0) & (b > 0)); }); break;
      case Op::logical_or: binary([&](V a, V b) { return truth((a > 0) | (b > 0)); }); break;
      case Op::logical_not: set_top([&](int i) { return truth(~(top[i] > 0)); }); break;
    }
  }
  set_top([&](int i) { return stack[i] = limited(top[i]); });
  if (batch.rows - row >= block_rows) {
    std::memcpy(batch.results + row, stack, sizeof top);
  } else {
    std::memcpy(batch.results + row, stack, (batch.rows - row) * sizeof(float));
  }
}

/// Covers the rows with as few blocks as it can. A block may run on into the columns' padding.
template <int lane_count>
void interpret(const Batch& batch) {
  using V = typename lanes::Vectors<lane_count>::Floats;
  for (std::size_t row = 0; row < batch.rows;) {
    const std::size_t wanted = (batch.rows - row + lane_count - 1) / lane_count;
    const std::size_t readable = (batch.columns.stride - row) / lane_count;
    if (wanted > 4 && readable >= 8) {
      interpret_block<V, 8>(batch, row);
      row += 8 * lane_count;
    } else if (wanted > 2 && readable >= 4) {
      interpret_block<V, 4>(batch, row);
      row += 4 * lane_count;
    } else if (wanted > 1 && readable >= 2) {
      interpret_block<V, 2>(batch, row);
      row += 2 * lane_count;
    } else {
      // With no padding to run into, the last block overlaps the one before.
      if (readable == 0) row = batch.rows - lane_count;
      interpret_block<V, 1>(batch, row);
      row += lane_count;
    }
  }
}

}  // namespace evocard::gp
