#pragma once

#include <functional>
#include <map>
#include <string>

#include "evocard/gp/options.hpp"

namespace evocard::testing {

/// A small run of each strategy and kind of genome, by name. The options need a folder, in which
/// the run also leaves its whole result.
const std::map<std::string, std::function<void(gp::Options)>>& every_method();

/// All the files of such a run, end to end.
std::string saved_run(const std::string& folder);

}  // namespace evocard::testing
