// Node evaluations a second, on random trees of 50 nodes.
#include <fmt/core.h>

#include "cpu_time.hpp"
#include "evocard/gp/tree_operators.hpp"
#include "evocard/support/text_table.hpp"

using namespace evocard;
using gp::Op;

namespace {

std::vector<std::string> measure(std::string_view label, const std::vector<Op>& functions,
                                 std::size_t rows, std::size_t tree_count) {
  const gp::PrimitiveSet primitives({"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"}, functions,
                                    gp::Interval{-2, 2});
  Random random(1);
  std::vector<gp::Tree> trees;
  double nodes = 0;
  while (trees.size() < tree_count) {
    gp::Tree tree = gp::ramped_half_and_half(random, primitives, {.nodes = 200}, 6, 9);
    if (tree.size() < 49 || tree.size() > 51) continue;
    nodes += static_cast<double>(tree.size());
    trees.push_back(std::move(tree));
  }
  const std::size_t stride = (rows + 63) / 64 * 64;
  std::vector<float> table(primitives.variables().size() * stride);
  for (float& value : table) value = static_cast<float>(random.uniform(-3, 3));
  std::vector<float> results(rows);

  const double start = cpu_seconds();
  double calls = 0;
  while (cpu_seconds() - start < 0.3) {
    for (std::size_t call = 0; call < 1000; ++call, ++calls) {
      gp::evaluate(primitives, trees[call % tree_count], {table.data(), stride}, results);
    }
  }
  const double call_seconds = (cpu_seconds() - start) / calls;
  return {std::string(label), std::to_string(tree_count), std::to_string(rows),
          fmt::format("{:.0f}", call_seconds * 1e9),
          fmt::format("{:.2f}", nodes / tree_count * rows / call_seconds / 1e9)};
}

}  // namespace

int main() {
  const std::vector arithmetic{Op::add, Op::subtract, Op::multiply, Op::divide};
  std::vector all = arithmetic;
  all.insert(all.end(), {Op::min, Op::max, Op::greater, Op::negate, Op::abs, Op::square, Op::sqrt,
                         Op::log, Op::exp, Op::if_else});
  TextTable table(
      {TextTable::left, TextTable::right, TextTable::right, TextTable::right, TextTable::right});
  table.row({"functions", "trees", "rows", "ns a call", "billion nodes/s"});
  table.row(measure("+ - * /", arithmetic, 676, 1000));
  table.row(measure("+ - * / log exp",
                    {Op::add, Op::subtract, Op::multiply, Op::divide, Op::log, Op::exp}, 676,
                    1000));
  table.row(measure("all", all, 676, 1000));
  for (const std::size_t rows : {1, 8, 16, 32, 64})
    table.row(measure("+ - * /", arithmetic, rows, 1));
  fmt::print("{}", table.text());
}
