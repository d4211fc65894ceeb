#include "evocard/gp/cmaes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>

#include "evocard/gp/cholesky.hpp"
#include "evocard/gp/detail/genome_bytes.hpp"

// CMA-ES with the usual default rates, and the Cholesky factor in place of the covariance's
// symmetric root. Plain loops keep the order of every sum the same on all processors.
namespace evocard::gp {
namespace {

/// The search distribution, as views into StrategyState::model. Matrices use their lower triangles.
struct Distribution {
  static std::size_t numbers(std::size_t n) { return 1 + 3 * n + n * n; }

  Distribution(std::span<double> model, std::size_t dimensions)
      : n(dimensions),
        step(model[0]),
        mean(model.subspan(1, n)),
        step_path(model.subspan(1 + n, n)),
        shape_path(model.subspan(1 + 2 * n, n)),
        covariance(model.subspan(1 + 3 * n)) {}

  std::size_t n;
  double& step;
  std::span<double> mean;
  std::span<double> step_path;
  std::span<double> shape_path;
  std::span<double> covariance;
};

struct LearningRates {
  LearningRates(double n, std::size_t population) : weights(population / 2) {
    for (std::size_t rank = 0; rank < weights.size(); ++rank) {
      weights[rank] = std::log((weights.size() + 0.5) / (rank + 1.0));
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights) weight /= total;
    parents = 1 / std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
    step_path = (parents + 2) / (n + parents + 5);
    damping = 1 + step_path + 2 * std::max(0.0, std::sqrt((parents - 1) / (n + 1)) - 1);
    shape_path = (4 + parents / n) / (n + 4 + 2 * parents / n);
    rank_one = 2 / ((n + 1.3) * (n + 1.3) + parents);
    rank_mu =
        std::min(1 - rank_one, 2 * (parents - 2 + 1 / parents) / ((n + 2) * (n + 2) + parents));
    normal_length = std::sqrt(n) * (1 - 1 / (4 * n) + 1 / (21 * n * n));
  }

  std::vector<double> weights;  ///< Of the better half, best first.
  double parents;               ///< Their effective number.
  double step_path;
  double damping;
  double shape_path;
  double rank_one;
  double rank_mu;
  double normal_length;  ///< The expected length of a standard normal vector.
};

class CovarianceAdaptation final : public Strategy<RealVector> {
 public:
  CovarianceAdaptation(const Cmaes& cmaes, const Setup<RealVector>& setup)
      : Strategy(setup), cmaes_(cmaes), size_(setup.population) {
    if (cmaes.step <= 0) throw InputError("CMA-ES needs a step above 0");
  }

  [[nodiscard]] Settings settings() const override {
    return {
        {"CMA-ES", fmt::format("step {}, start and bounds {:016x}", cmaes_.step,
                               detail::genome_hash(cmaes_.start) ^
                                   detail::hash_bytes(std::as_bytes(std::span(cmaes_.bounds))))}};
  }

 private:
  using Individuals = std::vector<Individual<RealVector>>;

  Individuals propose(Random& random) override {
    if (generations() == 0) return sample(random, first_distribution(random));
    const Distribution model(memory().model, population().front().genome.size());
    adapt(model, state());
    return sample(random, model);
  }

  Step update(Random& /*random*/, Individuals batch) override {
    memory().scores.clear();
    for (const Individual<RealVector>& one : batch) memory().scores.push_back(merit(one));
    memory().population = std::move(batch);
    return Step::generation_done;
  }

  void check_state(const StrategyState<RealVector>& state) const override {
    require_scored_population(state);
    if (state.generations > 0 &&
        state.model.size() != Distribution::numbers(state.population.front().genome.size()))
      throw InputError("no CMA-ES state to resume");
  }

  Distribution first_distribution(Random& random) {
    const RealVector start = cmaes_.start.empty() ? setup().create(random) : cmaes_.start;
    const std::size_t n = start.size();
    const Bounds& bounds = cmaes_.bounds;
    if (n == 0 || (!bounds.empty() && bounds.size() != n)) {
      throw InputError("CMA-ES has {} genes and {} bounds", n, bounds.size());
    }
    memory().model.assign(Distribution::numbers(n), 0);
    const Distribution model(memory().model, n);
    model.step = cmaes_.step;
    std::ranges::copy(start, model.mean.begin());
    for (std::size_t i = 0; i < n; ++i) {
      const double width = bounds.empty() ? 1 : bounds[i].high - bounds[i].low;
      model.covariance[i * n + i] = width * width;
    }
    return model;
  }

  /// A sample beyond the bounds is moved onto them, and learnt from as it was evaluated.
  Individuals sample(Random& random, const Distribution& model) const {
    const std::vector<double> factor = cholesky_factor(model.covariance, model.n);
    Individuals members(size_);
    RealVector normal(model.n);
    for (Individual<RealVector>& member : members) {
      member.birth.generation = generations() + 1;
      for (std::size_t i = 0; i < model.n; ++i) {
        normal[i] = random.normal();
        const auto row = factor.begin() + i * model.n;
        double gene =
            model.mean[i] + model.step * std::inner_product(row, row + i + 1, normal.begin(), 0.0);
        if (!cmaes_.bounds.empty()) {
          gene = std::clamp(gene, cmaes_.bounds.at(i).low, cmaes_.bounds.at(i).high);
        }
        member.genome.push_back(gene);
      }
    }
    return members;
  }

  void adapt(const Distribution& model, const StrategyState<RealVector>& state) const {
    const std::size_t n = model.n;
    const LearningRates rates(static_cast<double>(n), size_);
    const std::vector<std::size_t> order = detail::best_first(state.scores);
    std::vector<RealVector> moves(rates.weights.size(), RealVector(n));
    RealVector move(n);
    for (std::size_t rank = 0; rank < moves.size(); ++rank) {
      for (std::size_t i = 0; i < n; ++i) {
        moves[rank][i] = (state.population[order[rank]].genome.at(i) - model.mean[i]) / model.step;
        move[i] += rates.weights[rank] * moves[rank][i];
      }
    }

    const auto gain = [&](double rate) { return std::sqrt(rate * (2 - rate) * rates.parents); };
    const std::vector<double> factor = cholesky_factor(model.covariance, model.n);
    RealVector whitened(n);
    double squared_length = 0;
    for (std::size_t i = 0; i < n; ++i) {
      const auto row = factor.begin() + i * n;
      whitened[i] = (move[i] - std::inner_product(row, row + i, whitened.begin(), 0.0)) / row[i];
      double& path = model.step_path[i];
      path = (1 - rates.step_path) * path + gain(rates.step_path) * whitened[i];
      squared_length += path * path;
    }
    const double length = std::sqrt(squared_length) / rates.normal_length;
    // While the step is far too small, the shape must not stretch to make up for it.
    const double warmed = std::sqrt(1 - std::pow(1 - rates.step_path, 2.0 * state.generations));
    const double shape_gain = length / warmed < 1.4 + 2 / (n + 1.0) ? gain(rates.shape_path) : 0;

    for (std::size_t i = 0; i < n; ++i) {
      model.mean[i] += model.step * move[i];
      model.shape_path[i] = (1 - rates.shape_path) * model.shape_path[i] + shape_gain * move[i];
      for (std::size_t j = 0; j <= i; ++j) {
        double spread = 0;
        for (std::size_t rank = 0; rank < moves.size(); ++rank) {
          spread += rates.weights[rank] * moves[rank][i] * moves[rank][j];
        }
        double& entry = model.covariance[i * n + j];
        entry += rates.rank_one * (model.shape_path[i] * model.shape_path[j] - entry) +
                 rates.rank_mu * (spread - entry);
      }
    }
    const double growth = std::exp(std::min(1.0, rates.step_path / rates.damping * (length - 1)));
    model.step = std::clamp(model.step * growth, 1e-100, 1e100);
  }

  Cmaes cmaes_;
  std::size_t size_;
};

}  // namespace

std::unique_ptr<Strategy<RealVector>> make_strategy(const Cmaes& cmaes,
                                                    const Setup<RealVector>& setup) {
  return std::make_unique<CovarianceAdaptation>(cmaes, setup);
}

}  // namespace evocard::gp
