#pragma once

#include <string>
#include <string_view>

#include "evocard/support/run_folder.hpp"

namespace evocard {

/// A line for each setting that differs, each starting with a line feed. Bytes that are not UTF-8
/// do not count, since stored text has lost them.
std::string settings_changes(const RunSettings& saved, const RunSettings& wanted);

/// The lines `"name": "value"` of a settings.json, with their escapes left in.
RunSettings settings_in_lines(std::string_view json);

}  // namespace evocard
