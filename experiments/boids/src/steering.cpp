#include "squad.hpp"

namespace evocard::boids {

int steer_portably(const SquadStep& step) { return Squad(step).steer(); }

}  // namespace evocard::boids
