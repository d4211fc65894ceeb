#pragma once

#include <cstdint>
#include <vector>

#include "evocard/gp/evolve.hpp"

namespace evocard::gp {

/// The first step in the path of each random stream; the second is the generation.
enum class Stream { creation, breeding, scoring, trials, validation };

inline Seed stream_seed(const Options& options, Stream stream, int generation) {
  return derive_seed(options.seed, static_cast<int>(stream), generation);
}

inline constexpr std::int32_t no_parent = -1;

/// An individual, with what the loop knows about it.
template <Genome G>
struct Member : Individual<G> {
  bool assessed = false;  ///< The fitness is this genome's.
  bool complete = false;  ///< It rests on a full evaluation.
  std::int32_t born = 1;
  std::int32_t parent = no_parent;  ///< An index into State::lineage.
  std::uint32_t variations = 0;     ///< A bit for each that made it of its parent.
};

/// What real evaluations have shown about individuals of one kind.
struct Record {
  std::uint64_t key = 0;
  Behaviour behaviour = {};
  Outcome outcome = {};
  double trials = 0;  ///< How many the fitness is worth, as of `generation`.
  std::int32_t generation = 0;
};

/// The latest records, oldest first.
using Memory = std::vector<Record>;

/// All that a run knows between generations, which is all that a checkpoint holds. There is no
/// generator in it, because each generation derives its own.
template <Genome G>
struct State {
  Settings settings;
  std::vector<Generation> history;
  std::vector<Member<G>> population;
  std::vector<double> scores;  ///< Of the population, for selection.
  Member<G> best;              ///< Ever, or with trials in the last generation.
  /// The ancestors of the living and of `best`. A parent comes before its children.
  std::vector<Member<G>> lineage;
  std::vector<G> league;
  Archive archive;
  Memory memory;
  std::vector<double> model;  ///< The strategy's own numbers.
  std::vector<Leader<G>> leaders;
};

}  // namespace evocard::gp
