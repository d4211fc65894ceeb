#include "evocard/faces/threshold.hpp"

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/faces/drawing.hpp"
#include "evocard/faces/grading.hpp"
#include "evocard/faces/image_file.hpp"
#include "evocard/support/text.hpp"

namespace evocard::faces {
namespace {

Image row_of(std::vector<std::uint8_t> levels) {
  Image image(static_cast<int>(levels.size()), 1);
  image.pixels = std::move(levels);
  return image;
}

Thresholded split_into(int classes, const Image& image) {
  Segmentation segmentation{.classes = classes};
  segmentation.options.threads = 1;
  return evolve_thresholds(Histogram(image), segmentation);
}

TEST_CASE("a pixel above a threshold is in the next class") {
  const Image image = row_of({10, 20, 100, 110});
  const Histogram histogram(image);
  CHECK(histogram.between_class_variance(Thresholds{20}) == Approx(45 * 45));
  CHECK(histogram.between_class_variance(Thresholds{19}) == Approx(2500.0 / 3));
  CHECK(histogram.segment(image, Thresholds{20}) == row_of({15, 15, 105, 105}));
}

TEST_CASE("the exact optimum is the best of all pairs of thresholds") {
  const Histogram histogram(draw_portrait(2, 0).image);
  double best = 0;
  for (int low = 0; low < grey_levels; ++low) {
    for (int high = low; high < grey_levels; ++high) {
      best = std::max(best, histogram.between_class_variance(std::array{low, high}));
    }
  }
  CHECK(histogram.exact_optimum(3) == Approx(best).epsilon(1e-12));
}

TEST_CASE("an image has no more classes than grey levels") {
  CHECK(split_into(4, row_of({7, 7, 7})).thresholds.empty());
  CHECK(split_into(4, row_of({0, 255})).thresholds == Thresholds{0});
  CHECK(split_into(5, row_of({100, 101, 102, 103, 104})).thresholds ==
        Thresholds{100, 101, 102, 103});
}

TEST_CASE("two classes take far fewer evaluations than trying every level") {
  const Image image = draw_sample().image;
  const Thresholded found = split_into(2, image);
  CHECK(found.variance == Approx(Histogram(image).exact_optimum(2)).epsilon(1e-12));
  CHECK(found.evaluations < 128);
  CHECK(found.evaluations_to_best <= found.evaluations);
}

TEST_CASE("the logic-mutation and standard GAs come close, and the grade tells them apart") {
  const std::array histograms{Histogram(draw_sample().image)};
  CHECK(grade_thresholds(histograms, {.classes = 4}, 8).exact == 8);
  for (const Method method : {Method::logic_mutation, Method::standard}) {
    const ThresholdGrade grade = grade_thresholds(histograms, {4, method}, 8);
    CHECK(grade.exact < 8);
    CHECK(grade.shortfall < 0.001);
  }
}

TEST_CASE("evolution reaches the reference optima of ORL") {
  if (testing::skip_without_shared()) return;
  struct Target {
    int classes;
    int first_column;
    int every;
    int misses_allowed;
  };
  const Target target =
      GENERATE(Target{2, 7, 1, 0}, Target{3, 8, 5, 1}, Target{4, 10, 3, 1}, Target{5, 13, 10, 1});
  const std::string table = testing::contents(testing::shared_file("faces/thresholds.csv"));
  const auto lines = split_lines(trim(table));
  REQUIRE(lines.size() == 301);
  int misses = 0;
  for (std::size_t line = 1; line < lines.size(); line += target.every) {
    const auto fields = split(lines[line], ',');
    Thresholds reference;
    for (const auto field : std::span(fields).subspan(target.first_column, target.classes - 1)) {
      reference.push_back(std::stoi(std::string(field)));
    }
    const Image image = read_image(testing::shared_file("faces") / fields[0]);
    const double optimum = Histogram(image).between_class_variance(reference);
    if (split_into(target.classes, image).variance < optimum - 1e-9) ++misses;
  }
  CHECK(misses <= target.misses_allowed);
}

}  // namespace
}  // namespace evocard::faces
