#include "example_sampler.hpp"

#include <algorithm>

namespace evocard::faces {
namespace {

// Closeness falls from 1 to 0 between offsets of these lengths.
constexpr double on_face_within = 0.2;
constexpr double near_face_within = 0.65;
constexpr std::size_t mistakes_kept = 20'000;

Offset random_offset(Random& random, double deviation) {
  return {{random.normal(0, deviation), random.normal(0, deviation)},
          {random.normal(0, deviation), random.normal(0, deviation)}};
}

/// Calls `visit(index, point)` for each sample of a patch, with the point in [-1, 1] on both axes.
void for_each_sample(const auto& visit) {
  constexpr int side = model_window.columns;
  constexpr float step = 2.0F / (side - 1);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      visit(row * side + column, column * step - 1, row * step - 1);
    }
  }
}

std::complex<float> random_slope(Random& random, double steepest) {
  // Compilers evaluate arguments in different orders, so only one of them may draw.
  const double direction = random.uniform(0, 7);
  return std::complex<float>(std::polar(random.uniform(0, steepest), direction));
}

/// Lets `other` take over on one side of a random line, sharply or gradually.
void blend_in(Patch& patch, const Patch& other, Random& random) {
  const std::complex<float> slope = random_slope(random, 2);
  const float middle = random.uniform(0.1, 0.5);
  for_each_sample([&](int index, float x, float y) {
    const float share = std::clamp(middle + slope.real() * x + slope.imag() * y, 0.0F, 1.0F);
    patch[index] += share * (other[index] - patch[index]);
  });
}

/// Puts `other` around the face, or over a part of it, as hair, a hand or the frame's edge would.
void cover_with(Patch& patch, const Patch& other, Random& random) {
  const bool around = random.chance(0.5);
  const float middle_x = around ? random.uniform(-0.15, 0.15) : random.uniform(-1, 1);
  const float middle_y = around ? random.uniform(-0.15, 0.15) : random.uniform(-1, 1);
  const float per_width = 1 / (around ? random.uniform(0.75, 1.1) : random.uniform(0.15, 0.7));
  const float per_height = 1 / (around ? random.uniform(0.85, 1.3) : random.uniform(0.15, 0.5));
  for_each_sample([&](int index, float x, float y) {
    const float level = std::norm(std::complex((x - middle_x) * per_width,  //
                                               (y - middle_y) * per_height));
    const float outside = std::clamp(4 * (level - 1) + 0.5F, 0.0F, 1.0F);
    patch[index] += (around ? outside : 1 - outside) * (other[index] - patch[index]);
  });
}

/// Another exposure, tone curve, direction of light and amount of noise.
void relight(Patch& patch, Random& random) {
  const float gain = std::exp(random.uniform(-1.2, 0.4));
  const float bend = random.uniform(-0.9, 0.9);
  const std::complex<float> light = random_slope(random, 0.55);
  const float noise = random.chance(0.4) ? random.uniform(0, 10) * gain : 0;
  for_each_sample([&](int index, float x, float y) {
    const float toned = patch[index] * (1 + bend * (1 - patch[index] / grey_levels));
    const float lit = toned * gain * (1 + light.real() * x + light.imag() * y);
    patch[index] = std::min(lit, grey_levels - 1.0F);
    if (noise > 0) patch[index] += noise * random.uniform(-1, 1);
  });
}

Scene mirror_image(Scene scene) {
  Image& image = scene.image;
  for (int y = 0; y < image.height; ++y) std::reverse(&image(0, y), &image(0, y) + image.width);
  if (scene.face) {
    scene.face = Pose{image.width - 1.0 - std::conj(scene.face->centre),  //
                      std::conj(scene.face->axis)};
  }
  return scene;
}

}  // namespace

void ExampleSampler::add(const Scene& scene) {
  for (const Scene& side : {scene, mirror_image(scene)}) {
    if (side.face) faces_.push_back({pictures_.size(), *side.face});
    pictures_.push_back({Pyramid(side.image), side.face});
  }
}

TrainingExample ExampleSampler::near_face(Random& random) const {
  const Offset offset = random_offset(random, random.uniform(0.02, 0.26));
  const auto any_face = [&] {
    const Place& face = random.pick(faces_);
    return Place{face.picture, face.pose.moved(offset)};
  };
  const Place place = any_face();
  Patch patch = patch_at(place);
  if (random.chance(0.6)) blend_in(patch, patch_at(any_face()), random);
  if (random.chance(0.5)) cover_with(patch, patch_at(any_place(random)), random);
  return make_example(place, patch, random);
}

TrainingExample ExampleSampler::anywhere(Random& random) const {
  const Place place = any_place(random);
  Patch patch = patch_at(place);
  // Otherwise the marks of covering would themselves be a sign of a face.
  if (random.chance(0.3)) cover_with(patch, patch_at(any_place(random)), random);
  return make_example(place, patch, random);
}

TrainingExample ExampleSampler::near_false_positive(Random& random) const {
  if (false_positives_.empty()) return anywhere(random);
  Place place = random.pick(false_positives_);
  place.pose = place.pose.moved(random_offset(random, 0.08));
  return make_example(place, patch_at(place), random);
}

void ExampleSampler::keep_false_positive(const Place& place, Random& random) {
  (false_positives_.size() < mistakes_kept ? false_positives_.emplace_back()
                                           : random.pick(false_positives_)) = place;
}

Patch ExampleSampler::patch_at(const Place& place) const {
  Patch patch;
  pictures_[place.picture].pyramid.sample(model_window, place.pose, patch);
  return patch;
}

Place ExampleSampler::any_place(Random& random) const {
  // A picture is chosen in proportion to its width, roughly: large ones hold more kinds of thing.
  const auto width = [&](std::size_t index) { return pictures_[index].pyramid.image().width; };
  const std::size_t picture =
      std::ranges::max({random.below(pictures_.size()), random.below(pictures_.size())}, {}, width);
  const Image& image = pictures_[picture].pyramid.image();
  const double size = std::min(image.width, image.height) * std::exp(random.uniform(-3, -0.7));
  return {picture,
          {{random.uniform(0, image.width), random.uniform(0, image.height)},
           std::polar(std::max(size, 8.0), radians(random.uniform(-180, 180)))}};
}

TrainingExample ExampleSampler::make_example(const Place& place, Patch patch,
                                             Random& random) const {
  relight(patch, random);
  TrainingExample example{describe(patch), 0, std::nullopt, place};
  if (const std::optional<Pose>& face = pictures_[place.picture].face) {
    const Offset offset = place.pose.offset_to(*face);
    const double closeness =
        (near_face_within - offset.length()) / (near_face_within - on_face_within);
    example.closeness = std::clamp(closeness, 0.0, 1.0);
    if (closeness > 0) example.offset = offset;
  }
  return example;
}

}  // namespace evocard::faces
