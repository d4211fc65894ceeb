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
struct Lesson {
  Features features{};
  /// 1 on a face, falling to 0 a little way off it.
  float closeness = 0;
  /// Only where a face is near.
  std::optional<Offset> offset;
  Place place;
};

/// An endless supply of lessons from a few hundred pictures.
class Lessons {
 public:
  void add(const Scene& scene);

  /// A window on or near a face. Most are blends of two people, which makes new ones.
  [[nodiscard]] Lesson near_face(Random& random) const;
  /// Any window of any picture.
  [[nodiscard]] Lesson anywhere(Random& random) const;
  /// A window close to an earlier mistake. Mistakes breed mistakes, so these grow ever harder.
  [[nodiscard]] Lesson near_mistake(Random& random) const;

  /// Keeps a window that had no face but was taken for one.
  void remember_mistake(const Place& place, Random& random);

 private:
  struct Picture {
    Pyramid pyramid;
    std::optional<Pose> face;
  };

  [[nodiscard]] Patch patch_at(const Place& place) const;
  [[nodiscard]] Place any_place(Random& random) const;
  [[nodiscard]] Lesson teach(const Place& place, Patch patch, Random& random) const;

  std::vector<Picture> pictures_;
  std::vector<Place> faces_;
  std::vector<Place> mistakes_;
};

}  // namespace evocard::faces
