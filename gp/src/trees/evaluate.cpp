#include <stdexcept>

#include "trees/interpreter.hpp"

namespace evocard::gp {

void refuse_tree() {
  throw std::invalid_argument("the tree is empty, too deep, or reads a variable that is not given");
}

void interpret_batch(const Batch& batch) {
#ifdef __x86_64__
  if (batch.columns.stride >= 8 && __builtin_cpu_supports("avx2")) return interpret_avx2(batch);
#endif
  if (batch.columns.stride >= 4) return interpret<4>(batch);
  for (std::size_t row = 0; row < batch.rows; ++row) {
    interpret_block<lanes::Vectors<1>::Floats, 1>(batch, row);
  }
}

namespace {

void evaluate_columns(const PrimitiveSet* primitives, const Tree& tree, std::size_t variables,
                      Columns columns, std::span<float> results) {
  if (tree.empty()) refuse_tree();
  if (results.size() > columns.stride) throw std::invalid_argument("more rows than the stride");
  interpret_batch({.primitives = primitives,
                   .first = tree.data(),
                   .last = tree.data() + tree.size(),
                   .variables = variables,
                   .columns = columns,
                   .results = results.data(),
                   .rows = results.size(),
                   .limit = largest_value});
}

}  // namespace

void evaluate(const PrimitiveSet& primitives, const Tree& tree, Columns columns,
              std::span<float> results) {
  evaluate_columns(&primitives, tree, primitives.variables().size(), columns, results);
}

void evaluate(const Tree& tree, std::size_t variables, Columns columns, std::span<float> results) {
  evaluate_columns(nullptr, tree, variables, columns, results);
}

float evaluate(const PrimitiveSet& primitives, const Tree& tree, std::span<const float> row) {
  if (row.size() < primitives.variables().size()) refuse_tree();
  float result = 0;
  evaluate(primitives, tree, Columns{row.data(), 1}, {&result, 1});
  return result;
}

}  // namespace evocard::gp
