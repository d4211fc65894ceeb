#pragma once

#include <string_view>

namespace CLI {
class App;
}

namespace evocard::cli {

/// Gives a command's flags the values of a TOML text, unless they were typed. Throws InputError
/// with the line and the cause.
void apply_config(CLI::App& command, std::string_view text);

}  // namespace evocard::cli
