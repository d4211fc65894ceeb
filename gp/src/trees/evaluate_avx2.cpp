#include "trees/interpreter.hpp"

namespace evocard::gp {

#ifdef __AVX2__
void interpret_avx2(const Batch& batch) { interpret<8>(batch); }
#endif

}  // namespace evocard::gp
