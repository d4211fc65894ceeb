#pragma once

#include <optional>
#include <vector>

#include "evocard/faces/drawing.hpp"
#include "evocard/faces/features.hpp"

namespace evocard::faces {

/// A window in one of the training pictures.
struct Place {
  std::size_t picture = 0;
  Pose pose;
};

/// One window, and what the model should make of it.
struct TrainingExample {
  Features features{};
  /// 1 on a face, falling to 0 a little way off it.
  float closeness = 0;
  /// Only where a face is near.
  std::optional<Offset> offset;
  Place place;
};

/// An endless supply of examples from a few hundred pictures.
class ExampleSampler {
 public:
  void add(const Scene& scene);

  /// A window on or near a face. Most are blends of two people, which makes new ones.
  [[nodiscard]] TrainingExample near_face(Random& random) const;
  /// Any window of any picture.
  [[nodiscard]] TrainingExample anywhere(Random& random) const;
  /// A window close to an earlier false positive: hard negative mining.
  [[nodiscard]] TrainingExample near_false_positive(Random& random) const;

  /// Keeps a window that had no face but was taken for one.
  void keep_false_positive(const Place& place, Random& random);

 private:
  struct Picture {
    Pyramid pyramid;
    std::optional<Pose> face;
  };

  [[nodiscard]] Patch patch_at(const Place& place) const;
  [[nodiscard]] Place any_place(Random& random) const;
  [[nodiscard]] TrainingExample make_example(const Place& place, Patch patch, Random& random) const;

  std::vector<Picture> pictures_;
  std::vector<Place> faces_;
  std::vector<Place> false_positives_;
};

}  // namespace evocard::faces
