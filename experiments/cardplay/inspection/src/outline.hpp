#pragma once

#include <string>

#include "evocard/agents/language.hpp"

namespace evocard::cardplay::inspection {

/// A policy in Graphviz's language, drawn for reading: from left to right, with a chain of sums as
/// one node, and each term behind its signed weight. Node for node it would be a staircase.
std::string outline_dot(const agents::Language& language, const gp::Tree& tree);

}  // namespace evocard::cardplay::inspection
