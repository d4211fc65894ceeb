#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace evocard::agents {

class Hasher {
 public:
  void add(std::uint64_t word) { hash_ = std::rotl((hash_ ^ word) * 0x9e3779b97f4a7c15, 29); }

  template <class T>
    requires(sizeof(T) % 8 == 0 && std::has_unique_object_representations_v<T>)
  void add_bytes(const T& value) {
    for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof(T) / 8>>(value))
      add(word);
  }

  [[nodiscard]] std::uint64_t hash() const { return hash_; }

 private:
  std::uint64_t hash_ = 0;
};

}  // namespace evocard::agents
