#pragma once

#include <span>
#include <vector>

#include "evocard/faces/detail/appearance.hpp"

namespace evocard::faces {

struct KnownFace {
  /// People are numbered from zero.
  int person = 0;
  Appearance appearance;
};

/// Eigenfaces: faces are compared along the few directions in which the known ones differ most.
/// Those in which one person's own photographs differ, such as light and expression, count for
/// less.
class Eigenfaces {
 public:
  struct Match {
    int person = 0;
    /// The cosine between the two faces: 1 for the same photograph, about 0 for unrelated ones.
    double similarity = 0;
  };

  /// There must be at least one known face.
  Eigenfaces(std::span<const KnownFace> known, int components);

  /// The person of the most similar known face.
  [[nodiscard]] Match nearest(const Appearance& face) const;

 private:
  std::vector<int> people_;
  Appearance mean_;
  // Matrices, column by column: from an appearance to its coordinates, and those of each known
  // face.
  std::vector<float> projection_;
  std::vector<float> known_;
};

}  // namespace evocard::faces
