#pragma once

#include <functional>
#include <string>

namespace evocard {

/// Runs `action` on the first rank alone, and gives every rank its result or its exception. It is
/// for what ranks might see differently: a file that is being written, a clock, a signal.
std::string on_first_rank(const std::function<std::string()>& action);

}  // namespace evocard
