#include "evocard/connect6/openings.hpp"
#include "evocard/gp/evolve.hpp"
#include "evocard/gp/tree_operators.hpp"
#include "tuning/methods.hpp"
#include "tuning/trial_games.hpp"

namespace evocard::connect6 {
namespace {

constexpr int probe_count = 48;

/// With the challenger as Black, and then as White.
using Endings = std::array<Ending, 2>;

Endings play_pair(const Weights& challenger, const Weights& holder, int nodes, Seed seed) {
  return {play_game(challenger, holder, black, nodes, seed),
          play_game(challenger, holder, white, nodes, seed)};
}

/// The score, with late results drawn towards a half. When the opening gives each side one game,
/// the quicker win still says something.
double fitness_of(const Endings& endings) {
  double fitness = 0.5;
  for (const Colour colour : {black, white}) {
    const double margin =
        0.25 * (most_stones_in_trial - endings[colour].stones) / most_stones_in_trial;
    fitness += endings[colour].winner == colour ? margin : -margin;
  }
  return fitness;
}

/// Genes are powers of two that scale the starting weights. Each weight has one, and shares another
/// with the shapes of as many stones: those must mostly move together, which noisy games would take
/// long to teach.
struct WeightGenes {
  using Genome = gp::RealVector;
  static constexpr int shared_count = shape_count / 2;
  static constexpr int count = shared_count + quiet_shape_count + shape_count + 1;

  static gp::Cmaes strategy() {
    return {.step = 0.05, .bounds = gp::Bounds(count, {-6, 6}), .start = Genome(count, 0.0)};
  }
  static Genome create(Random& random) { return gp::random_reals(random, strategy().bounds); }

  /// The centre of the better half. Each member is off by its own mutation, and those cancel.
  static Genome outcome(const gp::Result<Genome>& result) {
    const std::size_t parents = result.population.size() / 2;
    Genome mean(count);
    for (const auto& parent : std::span(result.population).first(parents)) {
      for (int gene = 0; gene < count; ++gene) mean[gene] += parent.genome[gene] / parents;
    }
    return mean;
  }

  static Weights applied(const Genome& genes, Weights weights) {
    const auto scale = [](double& weight, double power) {
      weight = std::round(weight * std::exp2(power));
      weight = std::clamp(weight, -Weights::largest, Weights::largest);
    };
    auto own = genes.begin() + shared_count;
    for (const std::span side : {std::span<double>(weights.mover), {weights.waiter}}) {
      for (std::size_t shape = 0; shape < side.size(); ++shape) {
        scale(side[shape], genes[shape / 2] + *own++ / 2);
      }
    }
    scale(weights.tempo, *own);
    return weights;
  }
};

struct TreeGenes {
  using Genome = gp::Tree;
  static constexpr gp::TreeLimits limits{.nodes = 40, .depth = 10};

  /// The runs that come here know only the counts of windows.
  static gp::PrimitiveSet primitives() { return primitives_over(window_feature_count); }

  static gp::Breeding<Genome> strategy(const Genome& start) {
    gp::Breeding<Genome> breeding = gp::tree_breeding(primitives(), limits);
    breeding.start = {start.empty() ? Genome{gp::constant_node(0)} : start};
    return breeding;
  }
  static Genome create(Random& random) {
    return gp::ramped_half_and_half(random, primitives(), limits, 2, 3);
  }

  static Genome outcome(const gp::Result<Genome>& result) { return result.best; }

  static Weights applied(const Genome& tree, Weights weights) {
    weights.tree = gp::simplify(tree_primitives(), tree);
    return weights;
  }
};

template <class Genes>
class TuningProblem {
 public:
  using Genome = typename Genes::Genome;

  TuningProblem(const Tuning& tuning, Seed seed)
      : tuning_(tuning), probes_(sample_positions(probe_count, seed)) {}

  Genome create(Random& random) const { return Genes::create(random); }

  [[nodiscard]] double trial(const Genome& genome, const gp::Trial<Genome>& trial) const {
    // The league keeps the run from learning only the weaknesses of the starting weights.
    const bool meets_league = trial.index % 4 != 0 && !trial.league.empty();
    const Weights rival = meets_league
                              ? weights_of(Random(derive_seed(trial.seed, 1)).pick(trial.league))
                              : tuning_.start;
    // Each individual gets openings of its own. The colour swap already cancels an opening's luck,
    // and a generation that shared a few would learn those by heart.
    const Weights weights = weights_of(genome);
    Seed opening = trial.seed;
    for (const unsigned char letter : to_json(weights)) opening = derive_seed(opening, letter);
    return fitness_of(play_pair(weights, rival, tuning_.nodes, opening));
  }

  [[nodiscard]] gp::Behaviour behaviour(const Genome& genome) const {
    Search search(weights_of(genome), {.threat_search = false, .table_bits = 10});
    gp::Behaviour choices;
    for (const Board& probe : probes_) {
      const Move move = search.run(probe, {.depth = 2}).move;
      choices.push_back(static_cast<std::uint16_t>(move.first * point_count + move.second));
    }
    return choices;
  }

  [[nodiscard]] TuningResult evolve(const auto& strategy, const gp::Options& options) const {
    const gp::Result<Genome> result = gp::evolve(*this, strategy, options);
    return {weights_of(Genes::outcome(result)), result.generations, 2 * result.evaluations};
  }

 private:
  [[nodiscard]] Weights weights_of(const Genome& genome) const {
    return Genes::applied(genome, tuning_.start);
  }

  const Tuning& tuning_;
  std::vector<Board> probes_;
};

}  // namespace

TuningResult tune_by_games(const Tuning& tuning, Tuned part, const gp::Options& options) {
  if (part == Tuned::tree) {
    return TuningProblem<TreeGenes>(tuning, options.seed)
        .evolve(TreeGenes::strategy(tuning.start.tree), options);
  }
  return TuningProblem<WeightGenes>(tuning, options.seed).evolve(WeightGenes::strategy(), options);
}

}  // namespace evocard::connect6
