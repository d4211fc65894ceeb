#include "squad.hpp"

namespace evocard::boids {

int steer_with_avx2(const SquadStep& step) { return Squad(step).steer(); }

}  // namespace evocard::boids
