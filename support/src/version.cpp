#include "evocard/support/version.hpp"

namespace evocard {

std::string_view version() { return EVOCARD_VERSION; }

}  // namespace evocard
