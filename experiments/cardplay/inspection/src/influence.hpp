#pragma once

#include "evocard/cardplay/inspection.hpp"
#include "evocard/cardplay/probes.hpp"

namespace evocard::cardplay::inspection {

/// The share of the probe decisions in which the two take the same move.
double agreement(const Probes& probes, const gp::Tree& first, const gp::Tree& second);

/// All that the probes tell about one feature: everything but the loss.
Influence probe_influence(const Probes& probes, const gp::Tree& policy, std::size_t feature);

}  // namespace evocard::cardplay::inspection
