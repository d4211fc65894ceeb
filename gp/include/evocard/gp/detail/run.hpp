#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "evocard/gp/detail/checkpoint.hpp"
#include "evocard/gp/detail/evaluator.hpp"
#include "evocard/gp/detail/validation.hpp"
#include "evocard/gp/saver.hpp"

namespace evocard::gp::detail {

double share_distinct(std::vector<std::uint64_t> keys);

/// The loop of `evolve`.
template <Genome G>
class Run {
 public:
  using MakeStrategy = std::function<std::unique_ptr<Strategy<G>>(const Setup<G>&)>;

  Run(const ProblemFunctions<G>& problem, const Options& options, const MakeStrategy& make)
      : problem_(problem),
        options_(options),
        executor_(options.threads),
        evaluator_(problem, {options, executor_, state_.cache, row_}, state_.league),
        strategy_(make(setup())) {
    state_.settings = checked_settings(options, has_trials());
    state_.settings.merge(strategy_->settings());
  }

  Result<G> to_the_end() {
    Result<G> result{};
    const std::span<const G> first = strategy_->ask();
    result.first_population.assign(first.begin(), first.end());
    std::optional<Saver> saver;
    Saver::Encode checkpoint;
    if (!options_.folder.empty()) checkpoint = open_folder(saver);
    for (const Generation& row : state_.history) note_progress(row);
    while (!finished()) {
      advance();
      if (options_.observer) options_.observer(row_);
      if (saver) saver->after_generation(checkpoint, state_.history);
    }
    if (saver) saver->finish(checkpoint, state_.history);
    report(result);
    return result;
  }

 private:
  [[nodiscard]] bool has_trials() const { return static_cast<bool>(problem_.trial); }
  [[nodiscard]] int generations() const { return strategy_->generations(); }

  Setup<G> setup() {
    Setup<G> setup{problem_.create,    options_.population, options_.seed,
                   options_.parsimony, options_.target,     has_trials()};
    if (evaluator_.has_surrogate()) {
      setup.surrogate = [this](std::span<const G> genomes) { return evaluator_.predict(genomes); };
    }
    return setup;
  }

  /// Takes up the run that is saved there, if it is to be resumed.
  Saver::Encode open_folder(std::optional<Saver>& saver) {
    if constexpr (Serializable<G>) {
      const std::string saved = saver.emplace(options_).load(
          checkpoint_format(kind_of<G>, problem_.former_kind), state_.settings);
      if (!saved.empty()) {
        auto [run, strategy] = from_checkpoint<G>(
            decode_checkpoint(saved, kind_of<G>, problem_.former_kind), problem_.upgraded);
        strategy_->restore(std::move(strategy));
        run.settings = std::move(state_.settings);
        state_ = std::move(run);
      }
      saver->begin(state_.history);
      return [this] { return encode_checkpoint(to_checkpoint(state_, strategy_->state())); };
    } else {
      throw InputError("a run with a folder needs a genome that cereal can save");
    }
  }

  [[nodiscard]] bool on_target(const Individual<G>& individual) const {
    return options_.target && individual.fitness >= *options_.target;
  }

  [[nodiscard]] bool finished() const {
    if (generations() == 0) return false;
    return generations() >= options_.generations || on_target(strategy_->best()) ||
           (options_.max_evaluations > 0 && played_ + in_full() > options_.max_evaluations) ||
           (options_.patience > 0 && generations() - record_.number >= options_.patience);
  }

  /// The evaluations of a generation without any approximation.
  [[nodiscard]] std::int64_t in_full() const {
    return std::int64_t{options_.population} * (has_trials() ? options_.trials : 1);
  }

  void note_progress(const Generation& row) {
    played_ += row.trials_played;
    if (record_.number == 0 || row.best_fitness > record_.best_fitness) record_ = row;
  }

  void advance() {
    row_ = {.number = generations() + 1};
    if (row_.number > 1 && has_trials()) admit_to_league(strategy_->best().genome);
    const Prioritise prioritise = std::bind_front(&Strategy<G>::priorities, strategy_.get());
    while (generations() < row_.number) {
      strategy_->tell(evaluator_.evaluate(strategy_->ask(), prioritise));
    }
    summarise(strategy_->population());
    state_.history.push_back(row_);
    note_progress(row_);
    if (has_trials()) keep_spaced(state_.leaders, {strategy_->best().genome, generations()});
  }

  void summarise(const std::vector<Individual<G>>& population) {
    row_.diversity = share_distinct(evaluator_.keys_of_population(population));
    const Individual<G>& leader = strategy_->leader();
    row_.best_fitness = leader.fitness;
    row_.best_size = static_cast<int>(size_of(leader.genome));
    for (const Individual<G>& individual : population) {
      row_.mean_fitness += individual.fitness;
      row_.mean_size += size_of(individual.genome);
    }
    row_.mean_fitness /= static_cast<double>(population.size());
    row_.mean_size /= static_cast<double>(population.size());
    row_.trials_saved = std::max<std::int64_t>(in_full() - row_.trials_played, 0);
  }

  /// A full league loses a member of its older half in turn, so that some old styles stay in it.
  void admit_to_league(const G& genome) {
    std::vector<G>& league = state_.league;
    if (options_.league <= 0 || std::ranges::count(league, genome) > 0) return;
    if (std::ssize(league) >= options_.league) {
      league.erase(league.begin() + row_.number % ((options_.league + 1) / 2));
    }
    league.push_back(genome);
  }

  void report(Result<G>& result) {
    result.population = strategy_->population();
    sort_falling(result.population,
                 [&](const Individual<G>& one) { return strategy_->standing(one); });
    result.front = strategy_->front();
    result.archive = strategy_->archive();
    result.scoring_archive = strategy_->state().archive;
    Individual<G> best = strategy_->best();
    if (has_trials()) {
      Validation<G> validation{problem_, *strategy_, options_, executor_, state_.league};
      best =
          validation.best_of(result.population, evaluator_.keys_of_population(result.population));
      validation.measure_anew(result.front);
      validation.measure_anew(result.archive);
      result.front = pareto_front(result.front);
      result.evaluations = validation.trials_played;
    }
    result.best = best.genome;
    result.fitness = best.fitness;
    result.generations = generations();
    result.reached_target = on_target(best);
    result.evaluations += played_;
    result.ancestry = ancestry_of(best);
    result.history = std::move(state_.history);
    result.leaders = std::move(state_.leaders);
    result.league = std::move(state_.league);
    result.settings = recorded_settings(std::move(state_.settings), options_);
  }

  [[nodiscard]] std::vector<Ancestor<G>> ancestry_of(const Individual<G>& individual) const {
    std::vector<Ancestor<G>> line;
    const Parent<G> last(individual.genome, individual.fitness, individual.birth);
    for (const Parent<G>* one = &last; one != nullptr; one = one->birth.parent.get()) {
      line.push_back({one->genome, one->fitness, one->birth.generation,
                      strategy_->origin(one->birth.variations)});
    }
    std::ranges::reverse(line);
    return line;
  }

  const ProblemFunctions<G>& problem_;
  const Options& options_;
  Executor executor_;
  RunState<G> state_;
  Generation row_;     ///< The generation in progress.
  Generation record_;  ///< The generation that first reached the highest fitness.
  std::int64_t played_ = 0;
  Evaluator<G> evaluator_;
  std::unique_ptr<Strategy<G>> strategy_;
};

extern template class Run<BitString>;
extern template class Run<RealVector>;
extern template class Run<Tree>;

}  // namespace evocard::gp::detail
