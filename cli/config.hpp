#pragma once

#include <string_view>

namespace CLI {
class App;
}

namespace evocard::cli {

/// Gives a command's flags the values in lines of `key = value`, unless they were typed. Throws
/// InputError with the cause.
void apply_config(CLI::App& command, std::string_view text);

}  // namespace evocard::cli
