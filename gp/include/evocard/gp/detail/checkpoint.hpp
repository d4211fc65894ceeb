#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "evocard/gp/detail/approximator.hpp"
#include "evocard/gp/detail/genome_bytes.hpp"
#include "evocard/gp/result.hpp"
#include "evocard/gp/strategy.hpp"
#include "evocard/support/run_folder.hpp"

namespace evocard::gp::detail {

/// What the loop remembers between generations, beside the strategy's state.
template <Genome G>
struct RunState {
  Settings settings;
  std::vector<Generation> history;
  std::vector<G> league;
  Cache cache;
  std::vector<Leader<G>> leaders;
};

struct SavedGenome {
  std::string bytes;
  bool operator==(const SavedGenome&) const = default;
};

inline constexpr std::int32_t no_parent = -1;

struct SavedIndividual {
  SavedGenome genome;
  Outcome outcome = {};
  std::int32_t born = 1;
  std::int32_t parent = no_parent;  ///< An index into Checkpoint::lineage.
  std::uint32_t variations = 0;
};

/// A run with its genomes as bytes and its pointers as indices, so that one piece of code reads and
/// writes the file for every genome.
struct Checkpoint {
  GenomeKind kind = GenomeKind::other;
  RunState<SavedGenome> run = {};
  std::vector<SavedIndividual> population = {};
  std::vector<double> scores = {};
  SavedIndividual best = {};
  std::vector<SavedIndividual> lineage = {};  ///< A parent comes before its children.
  Archive archive = {};
  std::vector<double> model = {};
};

/// cereal's portable binary form, sealed by `seal_checkpoint`.
std::string encode_checkpoint(const Checkpoint& checkpoint);

/// Throws InputError unless the bytes are a whole checkpoint of that kind of genome, or of the
/// former kind, with every length and index in range.
Checkpoint decode_checkpoint(std::string_view bytes, GenomeKind kind,
                             std::optional<GenomeKind> former = {});

RunFolder::Format checkpoint_format(GenomeKind kind, std::optional<GenomeKind> former = {});

/// Puts a line that names the format before the content, and its CRC-32 after it.
std::string seal_checkpoint(std::string_view content);

/// The content. Throws InputError if the seal is broken.
std::string_view unseal_checkpoint(std::string_view bytes);

template <Genome To, Genome From>
RunState<To> with_genomes(const RunState<From>& run, const auto& convert) {
  RunState<To> converted{run.settings, run.history, {}, run.cache, {}};
  for (const From& genome : run.league) converted.league.push_back(convert(genome));
  for (const auto& [genome, generation] : run.leaders) {
    converted.leaders.push_back({convert(genome), generation});
  }
  return converted;
}

template <Serializable G>
Checkpoint to_checkpoint(const RunState<G>& run, const StrategyState<G>& state) {
  const auto save_genome = [](const G& genome) { return SavedGenome{genome_bytes(genome)}; };
  Checkpoint saved{.kind = kind_of<G>,
                   .run = with_genomes<SavedGenome>(run, save_genome),
                   .scores = state.scores,
                   .archive = state.archive,
                   .model = state.model};
  std::unordered_map<const Parent<G>*, std::int32_t> places{{nullptr, no_parent}};
  const auto save = [&](const G& genome, Outcome outcome, const Birth<G>& birth) {
    return SavedIndividual{save_genome(genome), std::move(outcome), birth.generation,
                           places.at(birth.parent.get()), birth.variations};
  };
  const auto save_with_ancestors = [&](const Individual<G>& one) {
    std::vector<const Parent<G>*> line;
    for (auto* at = one.birth.parent.get(); !places.contains(at); at = at->birth.parent.get()) {
      line.push_back(at);
    }
    for (; !line.empty(); line.pop_back()) {
      places[line.back()] = static_cast<std::int32_t>(saved.lineage.size());
      saved.lineage.push_back(
          save(line.back()->genome, {line.back()->fitness}, line.back()->birth));
    }
    return save(one.genome, {one.fitness, one.traits, one.objectives, one.provisional}, one.birth);
  };
  for (const Individual<G>& one : state.population)
    saved.population.push_back(save_with_ancestors(one));
  saved.best = save_with_ancestors(state.best);
  return saved;
}

template <Serializable G>
std::pair<RunState<G>, StrategyState<G>> from_checkpoint(
    const Checkpoint& saved, const std::function<G(std::string_view)>& upgraded = {}) {
  const auto load_genome = [&](const SavedGenome& genome) {
    return saved.kind == kind_of<G> ? genome_from_bytes<G>(genome.bytes) : upgraded(genome.bytes);
  };
  std::vector<std::shared_ptr<const Parent<G>>> lineage;
  const auto load = [&](const SavedIndividual& one) {
    const auto& [fitness, traits, objectives, provisional] = one.outcome;
    const Birth<G> birth{one.born, one.variations,
                         one.parent == no_parent ? nullptr : lineage[one.parent]};
    return Individual<G>{
        load_genome(one.genome), fitness, traits, objectives, true, provisional, birth};
  };
  lineage.reserve(saved.lineage.size());
  for (const SavedIndividual& ancestor : saved.lineage) {
    Individual<G> one = load(ancestor);
    lineage.push_back(std::make_shared<Parent<G>>(std::move(one.genome), one.fitness, one.birth));
  }
  StrategyState<G> state{static_cast<int>(saved.run.history.size()),
                         {},
                         saved.scores,
                         load(saved.best),
                         saved.archive,
                         saved.model};
  for (const SavedIndividual& one : saved.population) state.population.push_back(load(one));
  return {with_genomes<G>(saved.run, load_genome), std::move(state)};
}

}  // namespace evocard::gp::detail
