#pragma once

#include <span>
#include <vector>

#include "evocard/faces/appearance.hpp"

namespace evocard::faces {

struct KnownFace {
  /// People are numbered from zero.
  int person = 0;
  Appearance appearance;
};

/// Compares faces with the help of intrapersonal eigenfaces: the directions in which one person's
/// own photographs differ, such as light, pose and expression. Those count for less. All other
/// directions count in full, since it is in them that a stranger differs from everyone known.
class Eigenfaces {
 public:
  struct Match {
    int person = 0;
    /// The cosine between the face and the nearest blend of that person's faces. It is 1 for a
    /// known photograph.
    double similarity = 0;
  };

  /// There must be at least one known face.
  explicit Eigenfaces(std::span<const KnownFace> known);

  [[nodiscard]] Match nearest(const Appearance& face) const;

 private:
  std::vector<int> people_;
  Appearance origin_;
  // Matrices, column by column: the eigenfaces, what each adds to a face that has it, and the known
  // faces after that correction, with a length of 1.
  std::vector<float> eigenfaces_;
  std::vector<float> corrections_;
  std::vector<float> known_;
};

}  // namespace evocard::faces
