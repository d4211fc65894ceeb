#pragma once

#include <string>
#include <string_view>

#include "loop/state.hpp"

namespace evocard::gp {

/// cereal's portable binary form of the state, sealed by `seal_checkpoint`.
template <Genome G>
std::string encode_checkpoint(const State<G>& state);

/// Throws InputError unless the bytes are a whole checkpoint of this genome, with every length and
/// index in range.
template <Genome G>
State<G> decode_checkpoint(std::string_view bytes);

/// Puts a line that names the format before the content, and its CRC-32 after it.
std::string seal_checkpoint(std::string_view content);

/// The content. Throws InputError if the seal is broken.
std::string_view unseal_checkpoint(std::string_view bytes);

}  // namespace evocard::gp
