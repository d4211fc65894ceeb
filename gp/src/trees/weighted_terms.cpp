#include "evocard/gp/weighted_terms.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "evocard/gp/sums.hpp"
#include "evocard/gp/tree_operators.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/executor.hpp"
#include "evocard/support/text.hpp"

namespace evocard::gp {
namespace {

/// The root of the summed squares of a tree's influences. With it, weights of variables
/// that vary by a few units are near 1.
constexpr double total_influence = 8;
constexpr double least_spread = 1e-3;

float two_digits(double value) {
  return parse_number<float>(fmt::format("{:.2g}", value)).value_or(0);
}

}  // namespace

Tree WeightedTerms::any_variable(Random& random) const {
  return {random.pick(primitives_.producers(Type::number).variables)};
}

double WeightedTerms::spread(const Tree& tree) const {
  std::vector<float> values(sample_.ends.empty() ? 0 : sample_.ends.back());
  evaluate(primitives_, tree, sample_.columns, values);
  double total = 0;
  std::size_t first = 0;
  for (const std::size_t end : sample_.ends) {
    double squares = 0;
    for (std::size_t row = first + 1; row < end; ++row) {
      const double change = static_cast<double>(values[row]) - values[first];
      squares += change * change;
    }
    if (end > first + 1) total += squares / static_cast<double>(end - first - 1);
    first = end;
  }
  return total > 0 ? std::sqrt(total / static_cast<double>(sample_.ends.size())) : 0;
}

void WeightedTerms::add(Terms& terms, Tree tree, double weight) const {
  if (const auto same = std::ranges::find(terms, tree, &Term::tree); same != terms.end()) {
    same->weight += weight;
    return;
  }
  const bool is_variable = tree.size() == 1 && tree[0].op == Op::variable;
  const double moves_by = is_variable ? variable_spreads_[tree[0].index] : spread(tree);
  if (moves_by >= least_spread) terms.push_back({std::move(tree), weight, moves_by});
}

WeightedTerms::WeightedTerms(PrimitiveSet primitives, Decisions sample, TreeLimits limits)
    : primitives_(std::move(primitives)), sample_(sample), limits_(limits) {
  if (primitives_.result_type() != Type::number ||
      primitives_.producers(Type::number).variables.empty()) {
    throw InputError("weighted terms need trees that are numbers, and a variable that is one");
  }
  for (std::size_t variable = 0; variable < primitives_.variables().size(); ++variable) {
    variable_spreads_.push_back(spread({variable_node(variable)}));
  }
}

WeightedTerms::Terms WeightedTerms::terms_of(const Tree& tree) const {
  Terms terms;
  for (auto& [term, weight] : split_sum(tree)) add(terms, std::move(term), weight);
  double squares = 0;
  for (const Term& term : terms) squares += term.influence() * term.influence();
  if (!std::isnormal(squares)) return {};
  for (Term& term : terms) term.weight *= total_influence / std::sqrt(squares);
  return terms;
}

void WeightedTerms::rebuild(Terms terms, Tree& tree) const {
  // Insertion sort: it is stable, and the terms are few and nearly in order.
  for (auto term = terms.begin(); term != terms.end(); ++term) {
    std::rotate(std::ranges::upper_bound(terms.begin(), term, term->influence(), std::greater(),
                                         &Term::influence),
                term, term + 1);
  }
  Tree sum;
  int depth = 0;
  for (const Term& term : terms) {
    const float weight = two_digits(sum.empty() ? term.weight : std::abs(term.weight));
    const int term_depth = gp::depth(term.tree) + 1;
    const int new_depth = sum.empty() ? term_depth : std::max(depth, term_depth) + 1;
    const auto new_size =
        std::ssize(sum) + std::ssize(term.tree) + (weight == 1 ? 0 : 2) + (sum.empty() ? 0 : 1);
    if (weight == 0 || std::abs(weight) > largest_value || new_size > limits_.nodes ||
        new_depth > limits_.depth)
      continue;
    if (weight != 1) sum.push_back(constant_node(weight));
    sum.insert(sum.end(), term.tree.begin(), term.tree.end());
    if (weight != 1) sum.push_back(function_node(Op::multiply));
    if (depth > 0) sum.push_back(function_node(term.weight < 0 ? Op::subtract : Op::add));
    depth = new_depth;
  }
  if (!sum.empty()) tree = std::move(sum);
}

Tree WeightedTerms::random_sum(Random& random) const {
  // More than fit, since a variable that the first leaders lack is slow to come back.
  constexpr int term_count = 40;
  Terms terms;
  for (int i = 0; i < term_count; ++i) add(terms, any_variable(random), 0);
  for (Term& term : terms) term.weight = random.normal() / term.spread;
  Tree tree = any_variable(random);
  rebuild(std::move(terms), tree);
  return tree;
}

void WeightedTerms::blend(Random& random, Tree& a, Tree& b) const {
  const std::array parents{terms_of(a), terms_of(b)};
  for (Tree* child : {&a, &b}) {
    Terms terms;
    for (const int parent : {0, 1}) {
      for (Term term : parents[parent]) {
        const auto twin = std::ranges::find(parents[1 - parent], term.tree, &Term::tree);
        if (twin != parents[1 - parent].end()) {
          term.weight = (term.weight + twin->weight) / 2;
          if (parent == 0) terms.push_back(std::move(term));
        } else if (random.chance(0.5)) {
          terms.push_back(std::move(term));
        }
      }
    }
    rebuild(std::move(terms), *child);
  }
}

Tree WeightedTerms::average(std::span<const Tree> trees) const {
  if (trees.empty()) throw InputError("there is no tree to average");
  Terms sum;
  for (const Tree& one : trees) {
    for (Term& term : terms_of(one))
      add(sum, std::move(term.tree), term.weight / static_cast<double>(trees.size()));
  }
  Tree tree = trees.front();
  rebuild(std::move(sum), tree);
  return tree;
}

void WeightedTerms::shake_weights(Random& random, Tree& tree) const {
  // Bold children explore, and careful ones are fit to be the result.
  const double boldness = random.uniform(0, 1);
  Terms terms = terms_of(tree);
  for (Term& term : terms)
    term.weight += boldness * random.normal(0, 0.35 / term.spread + 0.15 * std::abs(term.weight));
  rebuild(std::move(terms), tree);
}

void WeightedTerms::add_term(Random& random, Tree& tree) const {
  Terms terms = terms_of(tree);
  const std::size_t before = terms.size();
  add(terms,
      random.chance(0.8) ? any_variable(random)
                         : ramped_half_and_half(random, primitives_, limits_, 2, 2),
      0);
  if (terms.size() == before) return;
  terms.back().weight = random.normal() / terms.back().spread;
  // In a full tree, a newcomer needs an old term's room to be tried at all.
  if (before > 0 && std::ssize(tree) + std::ssize(terms.back().tree) + 3 > limits_.nodes) {
    const auto first = terms.begin() + static_cast<long>(random.below(before));
    const auto second = terms.begin() + static_cast<long>(random.below(before));
    terms.erase(first->influence() < second->influence() ? first : second);
  }
  rebuild(std::move(terms), tree);
}

void WeightedTerms::drop_term(Random& random, Tree& tree) const {
  Terms terms = terms_of(tree);
  if (terms.size() < 2) return;
  terms.erase(terms.begin() + random.below(std::ssize(terms)));
  rebuild(std::move(terms), tree);
}

Breeding<Tree> WeightedTerms::breeding() const& {
  const auto own = [this](double rate, auto change, const char* name) {
    Variation<Tree> variation(rate, std::bind_front(change, this));
    variation.name = name;
    return variation;
  };
  Breeding<Tree> plan = tree_breeding(primitives_, limits_);
  plan.select = Tournament{3};
  plan.variations = {own(0.9, &WeightedTerms::blend, "blend"),
                     {0.03, SubtreeCrossover{limits_}},
                     {0.03, SubtreeMutation{primitives_, limits_}},
                     {0.05, PointMutation{primitives_}},
                     {0.05, ConstantMutation{}},
                     own(0.05, &WeightedTerms::drop_term, "term dropped"),
                     own(0.8, &WeightedTerms::add_term, "term added"),
                     own(1.0, &WeightedTerms::shake_weights, "weights shaken")};
  return plan;
}

void WeightedTerms::average_survivors(
    const std::function<double(const Tree&, const Trial<Tree>&)>& trial, const Options& options,
    Result<Tree>& result) const {
  constexpr int full_evaluations = 4;
  constexpr int stream = -1;  // No stream of the run has this number.
  std::vector<Tree> survivors = result.league;
  for (const Individual<Tree>& one :
       std::span(result.population).first(result.population.size() / 3 + 1)) {
    survivors.push_back(one.genome);
  }
  const Tree mean = average(survivors);
  const int trials = full_evaluations * options.trials;
  const auto scores = Executor(options.threads).map(trials, [&](std::size_t index) {
    const Trial<Tree> which{static_cast<int>(index), derive_seed(options.seed, stream, index),
                            result.league};
    return std::pair(trial(mean, which), trial(result.best, which));
  });
  result.evaluations += 2 * trials;
  double total = 0;
  double lead = 0;
  double variance = 0;
  for (const auto& [of_mean, of_best] : scores) {
    total += of_mean;
    lead += of_mean - of_best;
    variance += (of_mean - of_best) * (of_mean - of_best);
  }
  if (lead < -2 * std::sqrt(variance)) return;
  result.best = mean;
  result.fitness = total / trials;
  result.ancestry.push_back(
      {mean, result.fitness, result.generations, "averaged with the other leaders"});
}

}  // namespace evocard::gp
