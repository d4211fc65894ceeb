#include "evocard/gp/detail/genome_bytes.hpp"

#include <cstring>

#include "evocard/support/error.hpp"

namespace evocard::gp::detail {

std::uint64_t hash_bytes(std::span<const std::byte> bytes) {
  std::uint64_t hash = scramble(bytes.size() + 1);
  std::size_t at = 0;
  for (std::uint64_t word = 0; at + sizeof word <= bytes.size(); at += sizeof word) {
    std::memcpy(&word, &bytes[at], sizeof word);
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  for (; at < bytes.size(); ++at) hash = scramble(hash) + std::to_integer<unsigned>(bytes[at]);
  return scramble(hash);
}

void refuse_saved_genome() { throw InputError("the checkpoint's genomes are of another type"); }

}  // namespace evocard::gp::detail
