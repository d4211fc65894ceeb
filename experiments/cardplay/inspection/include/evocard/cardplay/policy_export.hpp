#pragma once

#include <string>

#include "evocard/agents/policy.hpp"

// A policy for use outside evocard. The user's own features are written out in both.
namespace evocard::cardplay::inspection {

/// An `align*` environment, for amsmath, with a line for each term. It has the shared weights only.
std::string to_latex(const agents::Policy& policy);

/// A module with the policy's tables and a function `score`. It needs only the standard library.
std::string to_python(const agents::Policy& policy);

}  // namespace evocard::cardplay::inspection
