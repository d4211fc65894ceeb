#include "evocard/cardsim/detail/program.hpp"

#include "program/abilities.hpp"
#include "program/tests.hpp"
#include "program/values.hpp"

namespace evocard::cardsim::detail {

Program::Program() = default;
Program::~Program() = default;

}  // namespace evocard::cardsim::detail
