#include "evocard/faces/locate.hpp"

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/faces/drawing.hpp"
#include "evocard/faces/grading.hpp"

namespace evocard::faces {
namespace {

/// The eye error of the face that is found in a scene.
double error_in(const Scene& scene, const Search& search = {}) {
  const auto face = locate(Pyramid(scene.image), built_in_face_model(), search).face;
  return face && scene.face ? eye_error(*face, *scene.face) : HUGE_VAL;
}

Scene turned(Scene scene, const Turn& turn) {
  if (scene.face) scene.face = turn.apply(scene.image, *scene.face);
  return {turn.apply(scene.image), scene.face};
}

TEST_CASE("an upright face has its left eye on the right, and angles run clockwise") {
  const Pose upright = Pose::from_eyes({30, 10}, {10, 10});
  CHECK(upright.degrees() == 0);
  CHECK(Pose::from_eyes({30, 30}, {10, 10}).degrees() == Approx(45));
  const Pose other = Pose::from_eyes({33, 14}, {10, 11});
  CHECK(eye_error(other, upright) == Approx(0.25));
  CHECK(eye_error(upright.moved(upright.offset_to(other)), other) == Approx(0).margin(1e-12));
}

TEST_CASE("every level of a pyramid has things in the same place") {
  Image ramp(256, 256);
  for (std::size_t index = 0; index < ramp.pixels.size(); ++index) ramp.pixels[index] = index % 256;
  const double size = GENERATE(1, 2, 5, 20);
  std::array<float, 2> eyes{};
  Pyramid(ramp).sample({2, 1, 1, 0}, {{120, 100}, size}, eyes);
  CHECK(eyes[0] == Approx(120 - size / 2).margin(0.5 + size / 10));
  CHECK(eyes[1] == Approx(120 + size / 2).margin(0.5 + size / 10));
}

TEST_CASE("the drawn face is found at any tilt that is looked for") {
  CHECK(error_in(draw_sample()) < 0.08);
  CHECK(error_in(turned(draw_sample(), {-55, {}})) < 0.08);
  CHECK(error_in(turned(draw_portrait(1, 0), {160, {}}), {.smallest = 0.2, .degrees = 180}) < 0.1);
}

TEST_CASE("a straightened face is upright") {
  const Scene scene = draw_sample();
  const Pyramid picture(scene.image);
  const Pose face = locate(picture, built_in_face_model()).face.value_or(Pose{});
  CHECK(error_in({straighten(picture, face), Pose{{91.5, 102}, 60}}) < 0.08);
}

TEST_CASE("there is no face in a blank, in noise, in clutter or in a sliver") {
  Random random(5);
  Image noise(120, 90);
  for (std::uint8_t& pixel : noise.pixels) pixel = random.below(grey_levels);
  for (const Image& image :
       {Image(200, 150, 128), noise, draw_clutter(random), Image(1, 1), Image(3000, 2, 255)}) {
    CHECK_FALSE(locate(Pyramid(image), built_in_face_model()).face);
  }
}

TEST_CASE("a portrait's short search gives way to the full one for a small face") {
  const Scene small = draw_sample();
  const Located full = locate_portrait(Pyramid(small.image), built_in_face_model());
  const Located brief = locate_portrait(Pyramid(draw_portrait(1, 0).image), built_in_face_model());
  CHECK(eye_error(full.face.value_or(Pose{}), small.face.value_or(Pose{})) < 0.08);
  CHECK(brief.face);
  CHECK(brief.evaluations * 5 < full.evaluations);
}

// The built-in model was fitted to these photographs, so this guards the search and the features.
// hold_out.sh grades the model itself.
TEST_CASE("turned BioID faces are found") {
  if (testing::skip_without_shared()) return;
  const auto all = read_eye_labels(testing::shared_file("faces/bioid/eyes.csv"));
  std::vector<EyeLabel> labels;
  for (std::size_t index = 0; index < all.size(); index += 10) labels.push_back(all[index]);
  const FaceGrade grade = grade_locating(labels, built_in_face_model(), {}, {.degrees = 30});
  CHECK(grade.right() == 10);
  CHECK(grade.median_error < 0.07);
}

}  // namespace
}  // namespace evocard::faces
