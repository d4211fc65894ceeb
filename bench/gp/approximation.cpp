// What each part of fitness approximation saves and costs, on a miniature card game.
// Usage: bench_approximation [SEEDS [POPULATION GENERATIONS TRIALS]]
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>

#include "evocard/support/text_table.hpp"
#include "gp/problems.hpp"

using namespace evocard;
using testing::Choices;

int main(int argc, char** argv) try {
  const auto argument = [&](int i, int otherwise) {
    return i < argc ? std::atoi(argv[i]) : otherwise;
  };
  const int seeds = argument(1, 100);
  gp::Options options{.population = argument(2, 60),
                      .generations = argument(3, 12),
                      .threads = 1,
                      .parsimony = 0.0005,
                      .trials = argument(4, 18)};
  const Choices problem(128);
  const std::pair<const char*, gp::Approximation> parts[] = {{"off", gp::Approximation::off()},
                                                             {"cache", {true, false, false}},
                                                             {"estimate", {false, true, false}},
                                                             {"racing", {false, false, true}},
                                                             {"all", {}}};
  TextTable table({TextTable::left, TextTable::right, TextTable::left});
  table.row({"parts", "trials", "true score of the best, with its 95% interval"});
  for (const auto& [name, approximation] : parts) {
    double trials = 0;
    double sum = 0;
    double squares = 0;
    options.approximation = approximation;
    for (options.seed = 1; options.seed <= Seed(seeds); ++options.seed) {
      const auto result = gp::evolve(problem, problem.breeding(), options);
      const double score = 100 * problem.true_score(result.best);
      trials += static_cast<double>(result.evaluations);
      sum += score;
      squares += score * score;
    }
    const double mean = sum / seeds;
    const double margin = 1.96 * std::sqrt((squares / seeds - mean * mean) / (seeds - 1));
    table.row({name, fmt::format("{:.0f}", trials / seeds),
               fmt::format("{:.1f} ± {:.1f}", mean, margin)});
  }
  fmt::print("{}", table.text());
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
