#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "evocard/gp/detail/approximator.hpp"
#include "evocard/gp/detail/genome_bytes.hpp"
#include "evocard/gp/detail/numbers.hpp"
#include "evocard/gp/detail/problem_functions.hpp"
#include "evocard/gp/individual.hpp"

namespace evocard::gp::detail {

/// Turns genomes into outcomes, with as few calls of the problem as the options allow.
template <Genome G>
class Evaluator {
 public:
  Evaluator(const ProblemFunctions<G>& problem, const Approximator& approximator,
            const std::vector<G>& league)
      : problem_(problem), approximator_(approximator), league_(league) {}

  /// First replaces each genome by its improved form, if the problem has those.
  std::vector<Outcome> evaluate(std::span<G> genomes, const Prioritise& prioritise) {
    if (genomes.empty()) return {};
    if (problem_.improved) improve(genomes);
    const std::vector<Fingerprint> prints = fingerprints(genomes, std::identity());
    if (!problem_.trial) {
      return approximator_.exactly(prints,
                                   [&](std::size_t i) { return problem_.fitness(genomes[i]); });
    }
    const Options& options = approximator_.options;
    std::vector<double> penalties;
    penalties.reserve(genomes.size());
    for (const G& genome : genomes) penalties.push_back(options.parsimony * size_of(genome));
    const Seed seed = stream_seed(options.seed, Stream::trials, approximator_.row.number);
    const std::int64_t earlier = std::int64_t{approximator_.row.number - 1} * options.trials;
    const auto play = [&](std::size_t i, int trial) {
      return problem_.trial(genomes[i],
                            {trial, derive_seed(seed, trial), league_, earlier + trial});
    };
    return approximator_.by_trials(prints, penalties, play, prioritise, has_surrogate());
  }

  /// The surrogate models one number, so it cannot stand in for objectives or traits.
  [[nodiscard]] bool has_surrogate() const {
    return problem_.trial_is_a_number && problem_.behaviour &&
           approximator_.options.approximation.estimate;
  }

  std::vector<double> predict(std::span<const G> genomes) {
    return approximator_.predict(fingerprints(genomes, std::identity()));
  }

  /// Equal for individuals that are alike. The fingerprints of all other genomes are forgotten.
  std::vector<std::uint64_t> keys_of_population(std::span<const Individual<G>> population) {
    std::vector<std::uint64_t> keys;
    keys.reserve(population.size());
    if (!Serializable<G> && !problem_.behaviour) {
      // With no bytes to hash, only their fitness tells individuals apart.
      for (const Individual<G>& one : population)
        keys.push_back(std::bit_cast<std::uint64_t>(one.fitness));
      return keys;
    }
    ++era_;
    for (const Fingerprint& print : fingerprints(population, &Individual<G>::genome)) {
      keys.push_back(print.key);
    }
    std::erase_if(known_, [&](const auto& entry) { return entry.second.last_used != era_; });
    return keys;
  }

 private:
  struct Known {
    Fingerprint print;
    std::uint64_t last_used = 0;
  };

  void improve(std::span<G> genomes) const {
    const auto improved = [&](std::size_t i) { return problem_.improved(genomes[i]); };
    if constexpr (Serializable<G>) {
      std::ranges::move(approximator_.executor.map(genomes.size(), improved), genomes.begin());
    } else {
      approximator_.executor.for_each_local(genomes.size(),
                                            [&](std::size_t i) { genomes[i] = improved(i); });
    }
  }

  /// A genome that cannot be hashed gets a key of its own, so it never shares an outcome.
  std::uint64_t hash_of(const G& genome) {
    if constexpr (Serializable<G>) {
      return genome_hash(genome);
    } else {
      return scramble(++unhashed_);
    }
  }

  template <class Item, class GenomeOf>
  std::vector<Fingerprint> fingerprints(std::span<Item> items, GenomeOf genome_of) {
    std::vector<Fingerprint> prints;
    prints.reserve(items.size());
    for (const Item& item : items) prints.push_back({hash_of(std::invoke(genome_of, item))});
    if (!problem_.behaviour && !problem_.simplified) return prints;

    std::vector<std::size_t> unknown;
    for (std::size_t i = 0; i < items.size(); ++i) {
      const auto [entry, is_new] = known_.try_emplace(prints[i].key);
      entry->second.last_used = era_;
      if (is_new) unknown.push_back(i);
    }
    auto found = approximator_.executor.map(unknown.size(), [&](std::size_t i) {
      return examine(std::invoke(genome_of, items[unknown[i]]), prints[unknown[i]].key);
    });
    for (std::size_t i = 0; i < unknown.size(); ++i) {
      known_[prints[unknown[i]].key].print = {found[i].first, std::move(found[i].second)};
    }
    for (Fingerprint& print : prints) print = known_[print.key].print;
    return prints;
  }

  /// The key and the behaviour. Genomes that simplify alike also behave alike, so a key that is
  /// made of the behaviour covers both.
  [[nodiscard]] std::pair<std::uint64_t, Behaviour> examine(const G& genome,
                                                            std::uint64_t hash) const {
    Behaviour behaviour = problem_.behaviour ? problem_.behaviour(genome) : Behaviour();
    if (!behaviour.empty()) {
      hash = hash_bytes(std::as_bytes(std::span(behaviour)));
    } else if constexpr (Serializable<G>) {
      if (problem_.simplified) hash = genome_hash(problem_.simplified(genome));
    }
    return {hash, std::move(behaviour)};
  }

  const ProblemFunctions<G>& problem_;
  Approximator approximator_;
  const std::vector<G>& league_;
  /// By the hash of the genome, so that survivors and screened children are examined only once.
  std::unordered_map<std::uint64_t, Known> known_;
  std::uint64_t era_ = 0;  ///< Counts the calls of `keys_of_population`.
  std::uint64_t unhashed_ = 0;
};

}  // namespace evocard::gp::detail
