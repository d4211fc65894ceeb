#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "evocard/gp/genomes.hpp"
#include "evocard/support/serialization.hpp"

/// A genome as the bytes that checkpoints store and the cache hashes.
namespace evocard::gp::detail {

/// Vectors of these are stored as they lie in memory, which needs no copy and no trust in a length.
template <class G>
concept FlatGenome =
    std::same_as<G, BitString> || std::same_as<G, RealVector> || std::same_as<G, IntegerVector> ||
    std::same_as<G, Permutation> || std::same_as<G, Tree> ||
    (std::same_as<G, std::vector<typename G::value_type>> &&
     std::is_enum_v<typename G::value_type>);

/// Checkpoints store these numbers.
enum class GenomeKind : std::uint8_t { bits, reals, tree, integers, permutation, other };

template <Genome G>
inline constexpr GenomeKind kind_of = std::same_as<G, BitString>       ? GenomeKind::bits
                                      : std::same_as<G, RealVector>    ? GenomeKind::reals
                                      : std::same_as<G, Tree>          ? GenomeKind::tree
                                      : std::same_as<G, IntegerVector> ? GenomeKind::integers
                                      : std::same_as<G, Permutation>   ? GenomeKind::permutation
                                                                       : GenomeKind::other;

/// A hash that checkpoints store, so it is the same in every build.
std::uint64_t hash_bytes(std::span<const std::byte> bytes);

template <Serializable G>
std::uint64_t genome_hash(const G& genome) {
  if constexpr (FlatGenome<G>) {
    return hash_bytes(std::as_bytes(std::span(genome)));
  } else {
    const std::string bytes = to_bytes(genome);
    return hash_bytes(std::as_bytes(std::span(bytes)));
  }
}

template <Serializable G>
std::string genome_bytes(const G& genome) {
  if constexpr (FlatGenome<G>) {
    return {reinterpret_cast<const char*>(genome.data()), std::span(genome).size_bytes()};
  } else {
    return to_bytes(genome);
  }
}

/// Throws InputError for a genome that cereal could not read back.
[[noreturn]] void refuse_saved_genome();

template <Serializable G>
G genome_from_bytes(std::string_view bytes) {
  G genome{};
  if constexpr (FlatGenome<G>) {
    genome.resize(bytes.size() / sizeof(typename G::value_type));
    bytes.copy(reinterpret_cast<char*>(genome.data()), std::span(genome).size_bytes());
  } else {
    try {
      from_bytes(bytes, genome);
    } catch (const std::exception&) {
      refuse_saved_genome();
    }
  }
  return genome;
}

}  // namespace evocard::gp::detail
