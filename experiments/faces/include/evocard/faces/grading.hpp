#pragma once

#include <span>
#include <string>
#include <vector>

#include "evocard/faces/eye_labels.hpp"
#include "evocard/faces/gallery.hpp"
#include "evocard/faces/threshold.hpp"

/// Measurements against known answers. Each shares its pictures among the threads of its options.
namespace evocard::faces {

struct ThresholdGrade {
  int runs = 0;
  /// Runs that reached the greatest variance that there is.
  int exact = 0;
  // Means over the runs. The shortfall is a share of that variance.
  double shortfall = 0;
  double evaluations = 0;
  double evaluations_to_best = 0;
};

ThresholdGrade grade_thresholds(std::span<const Histogram> histograms,
                                const Segmentation& segmentation, int seeds);

/// Each picture is tried so many times, turned and shifted at random by up to so much.
struct Perturbation {
  double degrees = 0;
  double pixels = 0;
  int repeats = 1;
};

struct FaceGrade {
  int tries = 0;
  /// The picture of each try that failed.
  std::vector<std::string> missed;
  /// The median eye_error, when locating.
  double median_error = 0;

  [[nodiscard]] int right() const { return tries - static_cast<int>(missed.size()); }
};

FaceGrade grade_locating(std::span<const EyeLabel> labels, const FaceModel& model,
                         const Search& search, const Perturbation& perturbation);

/// The first half of each person's pictures is the gallery, and the rest are to be recognised.
FaceGrade grade_recognizing(const std::vector<Person>& people, const FaceFinder& find,
                            const gp::Options& options, const Perturbation& perturbation);

struct StrangerTrial {
  int people = 5;
  /// Of each person. Their other pictures are to be named.
  int pictures = 5;
  double min_similarity = default_min_similarity;
};

struct StrangerGrade {
  int galleries = 0;
  int known_tries = 0;
  int named = 0;
  int stranger_tries = 0;
  int rejected = 0;
};

/// The people are dealt in order into full galleries. Each gallery is tried on the other pictures
/// of its own people, and on all the pictures of everyone else.
StrangerGrade grade_strangers(const std::vector<Person>& people, const FaceFinder& find,
                              const StrangerTrial& trial, int threads);

}  // namespace evocard::faces
