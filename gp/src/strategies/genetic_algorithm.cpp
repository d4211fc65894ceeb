#include "evocard/gp/genetic_algorithm.hpp"

namespace evocard::gp::detail {

template class GeneticAlgorithm<BitString>;
template class GeneticAlgorithm<RealVector>;
template class GeneticAlgorithm<Tree>;

}  // namespace evocard::gp::detail
