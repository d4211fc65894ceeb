#pragma once

#include <string>

#include "evocard/gp/options.hpp"

namespace evocard::gp {

/// The text of settings.json.
std::string settings_json(const Settings& settings);

}  // namespace evocard::gp
