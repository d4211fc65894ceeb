#pragma once

#include <string>

#include "evocard/gp/tree.hpp"

namespace evocard::cardplay::inspection {

/// A policy in Graphviz's language, drawn for reading: from left to right, with a chain of sums as
/// one node, and each term behind its signed weight. Node for node it would be a staircase.
std::string outline_dot(const gp::Tree& policy);

}  // namespace evocard::cardplay::inspection
