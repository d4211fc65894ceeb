// Evolution proposes the formula's terms, and regression on stored positions finds their factors.
#include <cmath>

#include <fmt/core.h>

#include "evocard/gp/evolve.hpp"
#include "evocard/gp/tree_operators.hpp"
#include "evocard/support/text.hpp"
#include "tuning/methods.hpp"
#include "tuning/regression.hpp"

namespace evocard::connect6 {
namespace {

/// The evaluation that multiplies the odds to win by e.
constexpr double value_per_log_odds = 600;

constexpr std::size_t most_terms = 48;
constexpr gp::TreeLimits term_limits{.nodes = 9, .depth = 4};
constexpr long most_stored_games = 1'000'000;

/// The tempo and the counts of windows, each with its weight, in the order of the Features.
Terms window_terms(const Weights& weights) {
  Terms terms{{{gp::constant_node(1)}, weights.tempo / value_per_log_odds}};
  for (int feature = 0; feature < window_feature_count; ++feature) {
    const double weight = feature < quiet_shape_count
                              ? weights.mover[feature]
                              : -weights.waiter[feature - quiet_shape_count];
    terms.push_back({{gp::variable_node(feature)}, weight / value_per_log_odds});
  }
  return terms;
}

/// These order the moves too, so they are fitted as if there were no formula.
Weights fitted_weights(const StoredPositions& positions) {
  const Terms terms = Regression(positions, {gp::constant_node(0)}).fitted(window_terms({}), 30);
  const auto weight = [&](int term, double sign) {
    const double whole = std::round(sign * terms[term].weight * value_per_log_odds);
    return std::clamp(whole, -Weights::largest, Weights::largest) + 0.0;  // No -0 in the file.
  };
  Weights weights{.tempo = weight(0, 1)};
  for (int shape = 0; shape < quiet_shape_count; ++shape)
    weights.mover[shape] = weight(1 + shape, 1);
  for (int shape = 0; shape < shape_count; ++shape)
    weights.waiter[shape] = weight(1 + quiet_shape_count + shape, -1);
  return weights;
}

gp::Tree random_feature(Random& random) {
  const gp::Tree count{gp::variable_node(random.below(feature_count))};
  return random.chance(0.5) ? count : gp::applied(gp::Op::sqrt, {count});
}

/// A feature or a small tree, or one of `terms` that is joined with a feature or mutated.
gp::Tree new_term(Random& random, const Terms& terms) {
  if (terms.empty() || random.chance(0.3)) return random_feature(random);
  if (random.chance(0.2))
    return gp::ramped_half_and_half(random, tree_primitives(), term_limits, 2, 3);
  gp::Tree term = random.pick(terms).tree;
  if (random.chance(0.4) || std::ssize(term) + 3 > term_limits.nodes) {
    gp::PointMutation{tree_primitives()}(random, term);
    return term;
  }
  constexpr std::array joints{gp::Op::multiply, gp::Op::multiply, gp::Op::min, gp::Op::max};
  // Compilers evaluate arguments in different orders, so only one of them may draw.
  const gp::Tree feature = random_feature(random);
  return gp::applied(random.pick(joints), {term, feature});
}

/// Leaves out what is there already. The constant is a term of every fit, so it is left out too.
void add_terms(Terms& terms, const gp::Tree& sum) {
  for (gp::WeightedTerm& term : gp::split_sum(gp::simplify(tree_primitives(), sum))) {
    const bool is_new = std::ranges::count(terms, term.tree, &gp::WeightedTerm::tree) == 0;
    if (is_new && !gp::variables_read(term.tree).empty()) terms.push_back({std::move(term.tree)});
  }
}

struct AddTerms {
  static constexpr std::string_view name = "new terms";
  int count;

  void operator()(Random& random, gp::Tree& sum) const {
    Terms terms;
    add_terms(terms, sum);
    for (int added = 0; added < count; ++added) add_terms(terms, new_term(random, terms));
    sum = gp::join_sum(terms);
  }
};

/// Both children get all the terms, and the fit picks among them.
struct PoolTerms {
  static constexpr std::string_view name = "pooled terms";

  void operator()(Random& /*random*/, gp::Tree& one, gp::Tree& other) const {
    Terms terms;
    add_terms(terms, one);
    add_terms(terms, other);
    one = other = gp::join_sum(terms);
  }
};

/// A genome is what the formula adds to the log of the odds.
struct FormulaProblem {
  using Genome = gp::Tree;
  Regression regression;

  Genome create(Random& random) const {
    Genome sum{gp::constant_node(0)};
    AddTerms{most_terms}(random, sum);
    return sum;
  }

  [[nodiscard]] Genome improved(const Genome& sum) const {
    Terms terms{{{gp::constant_node(1)}}};
    add_terms(terms, sum);
    return gp::join_sum(regression.pruned(std::move(terms), 3, most_terms));
  }

  [[nodiscard]] double fitness(const Genome& sum) const { return regression.explained(sum); }
};

/// In the formula's own unit, with factors of four digits.
gp::Tree as_formula(const gp::Tree& log_odds) {
  Terms terms = gp::split_sum(log_odds);
  for (auto& [tree, weight] : terms) {
    const double factor = weight * value_per_log_odds / Weights::tree_unit;
    weight = parse_number<double>(fmt::format("{:.4g}", factor)).value_or(factor);
  }
  return gp::simplify(tree_primitives(), gp::join_sum(terms));
}

}  // namespace

TuningResult tune_by_fitting(const Tuning& tuning, Tuned part, const gp::Options& options) {
  const long games = std::min(60L * options.population * options.trials, most_stored_games);
  // Generations count from 1 and validation has -1, so these games are no one else's.
  const StoredPositions positions =
      store_positions(tuning, games, derive_seed(options.seed, -2), Executor(options.threads));
  Weights weights = part == Tuned::both ? fitted_weights(positions) : tuning.start;

  gp::Breeding<gp::Tree> breeding{.select = gp::Tournament{3},
                                  .variations = {{0.5, PoolTerms{}}, {1.0, AddTerms{10}}}};
  if (!tuning.start.tree.empty()) breeding.start = {tuning.start.tree};
  breeding.settings["stored games"] = std::to_string(games);
  gp::Options charged = options;
  charged.parsimony = 2e-5;
  const FormulaProblem problem{{positions, gp::join_sum(window_terms(weights))}};
  const gp::Result<gp::Tree> result = gp::evolve(problem, breeding, charged);
  weights.tree = as_formula(result.best);
  return {weights, result.generations, games};
}

}  // namespace evocard::connect6
