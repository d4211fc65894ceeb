#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "evocard/gp/detail/genome_bytes.hpp"
#include "evocard/gp/options.hpp"
#include "evocard/gp/variation.hpp"

/// What the strategies that breed by a list of variations have in common.
namespace evocard::gp::detail {

template <Genome G>
bool keeps_best_two(const Variations<G>& variations) {
  return std::ranges::count(variations, Keep::best_two, &Variation<G>::keep) > 0;
}

template <Genome G>
void check_variations(const Variations<G>& variations) {
  if (variations.size() > 32) throw InputError("at most 32 variations can be used");
}

/// For a strategy that decides by itself which individuals survive.
template <Genome G>
void check_plain_variations(const Variations<G>& variations, std::string_view strategy) {
  check_variations(variations);
  if (keeps_best_two(variations)) throw InputError("{} cannot use Keep::best_two", strategy);
}

template <Genome G>
std::string names_of(const Variations<G>& variations, std::uint32_t applied) {
  std::string names;
  for (std::size_t i = 0; i < variations.size(); ++i) {
    if ((applied >> i & 1) != 0) names += (names.empty() ? "" : ", ") + variations[i].name;
  }
  return names;
}

/// The method's own settings, its variations and its starting genomes.
template <Genome G, template <Genome> class Method>
Settings breeding_settings(const Method<G>& method) {
  Settings settings = method.settings;
  std::string& list = settings["variations"];
  for (const Variation<G>& variation : method.variations) {
    list += fmt::format("{}{} {}{}", list.empty() ? "" : ", ", variation.name, variation.rate,
                        variation.keep == Keep::best_two ? " (best two)" : "");
  }
  if constexpr (Serializable<G>) {
    std::uint64_t hash = 0;
    for (const G& genome : method.start) hash = derive_seed(hash, genome_hash(genome));
    if (!method.start.empty()) settings["starting genomes"] = fmt::format("{:016x}", hash);
  }
  return settings;
}

/// Passes pairs of parents through all the variations. Returns those of the first `count` children
/// that differ from their parents.
template <Genome G>
std::vector<Individual<G>> new_children(Random& random, const Variations<G>& variations,
                                        Offspring<G> offspring, int count, int generation) {
  for (std::size_t i = 0; i < variations.size(); ++i) offspring.vary(random, variations, i);
  std::vector<Individual<G>> children = std::move(offspring).finish(count, generation);
  std::erase_if(children, [](const Individual<G>& child) { return child.evaluated; });
  return children;
}

}  // namespace evocard::gp::detail
