#include "gp/every_method.hpp"

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/gp/fit_constants.hpp"
#include "evocard/gp/surrogate_map_elites.hpp"
#include "evocard/support/files.hpp"
#include "gp/problems.hpp"

namespace evocard::testing {
namespace {

template <class Problem, class Method>
std::function<void(gp::Options)> small_run(const Problem& problem, const Method& method) {
  return [=](gp::Options options) {
    options.population = 12;
    options.trials = 5;
    const auto result = gp::evolve(problem, method, options);
    std::string bytes = to_bytes(result.best, result.fitness, result.evaluations);
    for (const auto& one : result.ancestry)
      bytes += to_bytes(one.genome, one.generation, one.origin);
    for (const auto& one : result.front) bytes += to_bytes(one.genome, one.objectives);
    for (const auto& one : result.archive) bytes += to_bytes(one.genome, one.fitness, one.cell);
    write_file(options.folder / "result.bin", bytes);
  };
}

struct ExactParabolas {
  using Genome = gp::RealVector;
  static Genome create(Random& random) { return NoisyParabolas::create(random); }
  static gp::Outcome fitness(const Genome& x) {
    return {-x[0] * x[0], x, NoisyParabolas::truth(x[0])};
  }
};

struct BitsAsCases : OneMax {
  static gp::Objectives fitness(const Genome& bits) { return {bits.begin(), bits.end()}; }
};

struct Sorting {
  using Genome = gp::Permutation;
  static Genome create(Random& random) { return gp::random_permutation(random, 12); }
  static double fitness(const Genome& order) {
    return std::inner_product(order.begin() + 1, order.end(), order.begin(), 0, std::plus(),
                              std::greater());
  }
};

/// Typed trees whose constants are fitted.
struct Hinge {
  using Genome = gp::Tree;
  gp::PrimitiveSet primitives = gp::PrimitiveSet::typed(
      gp::Type::number, {{"x"}}, {gp::Op::multiply, gp::Op::greater, gp::Op::if_else},
      gp::Interval{-2, 2});
  std::array<float, 6> xs{-3, -2, -1, 1, 2, 3};
  std::array<float, 6> ys{0, 0, 0, 1.7F, 3.4F, 5.1F};

  Genome create(Random& random) const { return gp::ramped_half_and_half(random, primitives); }
  [[nodiscard]] Genome improved(const Genome& tree) const {
    return gp::fit_constants(primitives, tree, {xs.data(), xs.size()}, ys, 3);
  }
  [[nodiscard]] gp::Objectives fitness(const Genome& tree) const {
    std::array<float, 6> values{};
    gp::evaluate(primitives, tree, {xs.data(), xs.size()}, values);
    gp::Objectives errors(values.size());
    std::ranges::transform(values, ys, errors.begin(),
                           [](double a, double b) { return -std::abs(a - b); });
    return errors;
  }
};

}  // namespace

const std::map<std::string, std::function<void(gp::Options)>>& every_method() {
  static const auto runs = [] {
    const gp::Nsga2<gp::RealVector> nsga2{NoisyParabolas::variations()};
    const gp::MapElites<gp::RealVector> map_elites{{{-10, 10, 16}}, NoisyParabolas::variations()};
    const gp::SurrogateMapElites<gp::RealVector> surrogate{
        .map = map_elites,
        .feature_count = 2,
        .describe = [](const gp::RealVector& x,
                       gp::Features& all) { all = {{0, x[0]}, {1, x[0] * x[0]}}; },
        .predictions = 8,
        .trust = 0.5};
    gp::Breeding<gp::BitString> lexicase = OneMax::breeding();
    lexicase.select = gp::Lexicase{};
    gp::Breeding<gp::Tree> islands = Choices(0).breeding();
    islands.islands = {.count = 3, .interval = 2, .migrants = 1};
    gp::Breeding<gp::Tree> typed = gp::tree_breeding(Hinge{}.primitives);
    typed.select = gp::Lexicase{.epsilon = true};
    const gp::Breeding<gp::Permutation> tours{
        .variations = {{0.8, gp::OrderCrossover{}, gp::Keep::best_two}, {0.5, gp::ShiftMutation{}}},
        .islands = {.count = 2, .interval = 3}};
    return std::map<std::string, std::function<void(gp::Options)>>{
        {"nsga2", small_run(ExactParabolas{}, nsga2)},
        {"noisy-nsga2", small_run(NoisyParabolas{}, nsga2)},
        {"map-elites", small_run(ExactParabolas{}, map_elites)},
        {"noisy-surrogate-map-elites", small_run(NoisyParabolas{}, surrogate)},
        {"noisy-map-elites", small_run(NoisyParabolas{}, map_elites)},
        {"lexicase", small_run(BitsAsCases{}, lexicase)},
        {"noisy-islands", small_run(Choices(8), islands)},
        {"typed-fitted-trees", small_run(Hinge{}, typed)},
        {"permutations", small_run(Sorting{}, tours)},
        {"own-genome", small_run(LayerSearch{}, LayerSearch::breeding())}};
  }();
  return runs;
}

std::string saved_run(const std::string& folder) {
  std::string all;
  for (const char* name : {"/checkpoint.bin", "/history.csv", "/settings.json", "/result.bin"}) {
    const std::string bytes = contents(folder + name);
    REQUIRE_FALSE(bytes.empty());
    all += bytes;
  }
  return all;
}

}  // namespace evocard::testing
