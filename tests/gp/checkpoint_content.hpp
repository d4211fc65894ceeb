#pragma once

#include <string>
#include <string_view>

#include "evocard/gp/detail/checkpoint.hpp"

/// What lies under a checkpoint's checksum, which would stop nearly every change to the file.
namespace evocard::testing {

inline std::string checkpoint_content(std::string_view file) {
  return std::string(gp::detail::unseal_checkpoint(file));
}

/// Loads it as a run of trees, and saves that again.
inline void reread_checkpoint(std::string_view content) {
  using namespace gp::detail;
  const Checkpoint saved = decode_checkpoint(seal_checkpoint(content), GenomeKind::tree);
  const auto [run, strategy] = from_checkpoint<gp::Tree>(saved);
  encode_checkpoint(to_checkpoint(run, strategy));
}

}  // namespace evocard::testing
