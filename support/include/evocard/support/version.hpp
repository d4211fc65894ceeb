#pragma once

#include <string_view>

namespace evocard {

std::string_view version();

}  // namespace evocard
