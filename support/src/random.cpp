#include "evocard/support/random.hpp"

#include <boost/random/normal_distribution.hpp>

namespace evocard {

double Random::normal(double mean, double deviation) {
  return boost::random::normal_distribution<double>(mean, deviation)(*this);
}

}  // namespace evocard
