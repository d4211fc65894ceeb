#pragma once

#include <concepts>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "evocard/gp/evolve.hpp"
#include "evocard/report/page.hpp"

namespace evocard::report {

/// How a run's leaders score against one fixed opponent. A fitness that is measured against a
/// changing league cannot show progress; this can.
struct Benchmark {
  /// The score of one generation's leader, from 0 to 1, with its 95% interval.
  struct Point {
    int generation = 0;
    double score = 0;
    double low = 0;
    double high = 0;
  };

  std::string opponent;
  long games = 0;             ///< Behind each point.
  std::vector<Point> points;  ///< In the order of the run. The last is the run's result.
};

/// An evolution run with its genomes as text, which is all that its page needs.
struct RunSummary {
  struct Ancestor {
    std::string genome;
    double fitness = 0;
    int generation = 0;
    std::string origin;
    /// The caller may give a genome that is a sum as its terms' weights. Ancestors are then
    /// compared term by term, whatever their order.
    std::map<std::string, double> terms = {};
  };

  /// `describe` turns a genome into text, such as a tree into its formula.
  template <gp::Genome G, std::invocable<const G&> Describe>
  RunSummary(const gp::Result<G>& result, const Describe& describe)
      : best(describe(result.best)),
        fitness(result.fitness),
        trials(result.evaluations),
        size_unit(std::same_as<G, gp::Tree>        ? "nodes"
                  : std::same_as<G, gp::BitString> ? "bits"
                                                   : "genes"),
        history(result.history),
        settings(result.settings) {
    for (const gp::Ancestor<G>& one : result.ancestry) {
      ancestry.push_back({describe(one.genome), one.fitness, one.generation, one.origin});
    }
  }

  std::string best;
  double fitness;
  std::int64_t trials;
  std::string size_unit;
  std::vector<gp::Generation> history;
  std::vector<Ancestor> ancestry;
  gp::Settings settings;

  // The caller may add these.
  gp::TrialUnit unit;                     ///< As in the run's options.
  std::string fitness_label = "fitness";  ///< For the axis.
  std::string fitness_note;               ///< What the fitness measures, in a sentence or two.
  bool is_fitness_remeasured = true;      ///< On fresh trials, if any were played after the run.
  std::string best_dot;  ///< The best genome in Graphviz's language, to have it drawn.
  /// Labels and values that go before the run's own headline figures.
  std::vector<std::pair<std::string, std::string>> figures;
  std::vector<Benchmark> benchmarks;
};

/// The benchmarks, then fitness, size, diversity and saved work by generation, the best genome and
/// its ancestry.
/// `page` needs only a title. Its markup, if any, goes under the headline figures, and its script
/// sees `data`, an object to which the key "run" is added.
std::string run_page(const RunSummary& run, const Page& page, nlohmann::ordered_json data);
std::string run_page(const RunSummary& run, const Page& page);

}  // namespace evocard::report
