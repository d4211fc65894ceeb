#include "evocard/gp/cholesky.hpp"

#include <algorithm>
#include <cmath>

namespace evocard::gp {

std::vector<double> cholesky_factor(std::span<const double> matrix, std::size_t n) {
  std::vector<double> factor(n * n);
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      double rest = matrix[i * n + j];
      for (std::size_t k = 0; k < j; ++k) rest -= factor[i * n + k] * factor[j * n + k];
      // The floor keeps a collapsed direction from dividing by zero.
      factor[i * n + j] = i > j ? rest / factor[j * n + j]
                                : std::sqrt(std::max(rest, 1e-14 * matrix[i * n + i] + 1e-200));
    }
  }
  return factor;
}

std::vector<double> solve_with_factor(std::span<const double> factor, std::vector<double> values) {
  const std::size_t n = values.size();
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t j = 0; j < i; ++j) values[i] -= factor[i * n + j] * values[j];
    values[i] /= factor[i * n + i];
  }
  for (std::size_t i = n; i-- > 0;) {
    for (std::size_t j = i + 1; j < n; ++j) values[i] -= factor[j * n + i] * values[j];
    values[i] /= factor[i * n + i];
  }
  return values;
}

}  // namespace evocard::gp
