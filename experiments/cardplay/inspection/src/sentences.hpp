#pragma once

#include <string>

#include "evocard/agents/language.hpp"
#include "evocard/gp/sums.hpp"

namespace evocard::cardplay::inspection {

/// What a term does to the score, in one sentence.
std::string rule_sentence(const agents::Language& language, const gp::WeightedTerm& term);

}  // namespace evocard::cardplay::inspection
