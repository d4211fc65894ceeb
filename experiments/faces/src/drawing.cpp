#include "evocard/faces/drawing.hpp"

#include <array>

#include "brush.hpp"

namespace evocard::faces {
namespace {

/// What stays the same from one picture of a made-up person to the next. Lengths are in eye
/// distances.
struct FaceParameters {
  double skin = 188;
  double hair = 45;
  double head_width = 1.1;
  double hairline = -0.95;
  double hair_length = 1.3;
  double nose = 0.62;
  double mouth_width = 0.38;
  double brow = 0.05;
};

FaceParameters face_parameters(int person) {
  Random random(derive_seed(0, person));
  return {.skin = random.uniform(140, 215),
          .hair = random.uniform(15, 110),
          .head_width = random.uniform(0.98, 1.22),
          .hairline = random.uniform(-1.25, -0.6),
          .hair_length = random.uniform(1.1, 2),
          .nose = random.uniform(0.52, 0.72),
          .mouth_width = random.uniform(0.3, 0.46),
          .brow = random.uniform(0.03, 0.08)};
}

void paint_head(const Brush& brush, const FaceParameters& who) {
  const double shade = 0.62 * who.skin;
  const double face_height = (1.85 - who.hairline) / 2;
  const Point face(0, who.hairline + face_height);
  brush.paint({{0, who.hair_length - 1.65}, {who.head_width + 0.22, who.hair_length}, who.hair});
  brush.paint({{0, 3.7}, {2.3, 1.5}, 75});
  brush.paint({{0, 1.8}, {0.6, 0.85}, shade});
  brush.paint_pair({{who.head_width, 0.3}, {0.15, 0.32}, 0.8 * who.skin});
  brush.paint({face, {who.head_width, face_height}, 0.78 * who.skin});
  brush.paint({face, {who.head_width - 0.2, face_height - 0.15}, who.skin, 0.4});
  brush.paint_pair({{0.55, 0.5}, {0.25, 0.2}, 1.1 * who.skin, 0.35, 0.7});
}

void paint_features(const Brush& brush, const FaceParameters& who, double smile) {
  const double shade = 0.62 * who.skin;
  brush.paint_pair({{0.48, -0.05}, {0.33, 0.2}, shade, 0.22, 0.75});
  brush.paint_pair({{0.52, -0.27}, {0.3, who.brow}, who.hair, 0.06, 0.9, 5});
  brush.paint_pair({{0.5, -0.015}, {0.22, 0.095}, 40, 0.03});
  brush.paint_pair({{0.5, 0.01}, {0.19, 0.075}, 1.05 * who.skin});
  brush.paint_pair({{0.5, 0}, {0.09, 0.09}, 30});

  brush.paint_pair({{0.19, who.nose - 0.2}, {0.06, 0.28}, shade, 0.16, 0.6, -15});
  brush.paint({{0, who.nose + 0.03}, {0.26, 0.09}, shade, 0.12, 0.9});
  brush.paint({{0, who.nose - 0.35}, {0.08, 0.33}, 1.12 * who.skin, 0.12, 0.8});
  brush.paint_pair({{0.13, who.nose + 0.02}, {0.065, 0.035}, 45, 0.04});

  const double mouth = who.nose + 0.46;
  brush.paint({{0, mouth + 0.24}, {0.25, 0.06}, shade, 0.16, 0.5});
  brush.paint({{0, mouth + 0.01}, {who.mouth_width, 0.11}, shade, 0.05});
  brush.paint_pair(
      {{who.mouth_width / 2, mouth - 0.01}, {0.6 * who.mouth_width, 0.025}, 50, 0.03, 1, -smile});
}

void add_grain(Image& image, Random& random, double amount) {
  for (std::uint8_t& pixel : image.pixels) pixel = to_grey(pixel + random.uniform(-amount, amount));
}

Shape random_shape(Random& random, const Image& image) {
  // Small shapes are far more common than large ones, as in a photograph.
  const double radius = 2 / std::pow(random.uniform(0.002, 1), 0.6);
  const bool is_box = random.chance(0.4);
  return {.middle = {random.uniform(0, image.width), random.uniform(0, image.height)},
          .radii = {radius, radius * random.uniform(0.1, 1)},
          .grey = random.uniform(0, grey_levels),
          .softness = random.chance(0.4) ? random.uniform(0, radius) : 0,
          .opacity = random.uniform(0.3, 1),
          .degrees = is_box && random.chance(0.6) ? 90 * random.below(2) : random.uniform(0, 180),
          .is_box = is_box};
}

}  // namespace

Scene draw_sample() {
  Image image(384, 286, 150);
  const Brush room(image);
  const auto box = [&](Point middle, Point radii, double grey) {
    room.paint({.middle = middle, .radii = radii, .grey = grey, .is_box = true});
  };
  room.paint({{70, 60}, {190, 190}, 200, 260});
  box({66, 84}, {48, 60}, 95);
  for (const Point pane : {Point(44, 56), Point(88, 56), Point(44, 112), Point(88, 112)}) {
    box(pane, {20, 26}, 238);
  }
  box({62, 232}, {62, 4}, 60);
  Random random(1);
  for (int book = 0; book < 8; ++book) {
    const double height = random.uniform(16, 26);
    box({14.0 + 13 * book, 228 - height}, {5.5, height}, random.uniform(35, 190));
  }

  const Pose face{{238, 118}, std::polar(50.0, radians(17))};
  paint_head(Brush(image, face), {});
  paint_features(Brush(image, face), {}, 8);
  add_grain(image, random, 4);
  return {image, face};
}

Scene draw_portrait(int person, int shot) {
  Random random(derive_seed(1, person, shot));
  Image image(112, 136, to_grey(random.uniform(110, 130)));
  const Offset jitter{{random.normal(0, 0.04), random.normal(0, 0.04)},
                      {random.normal(0, 0.03), random.normal(0, 0.03)}};
  const Pose face = Pose{{55.5, 62}, 32}.moved(jitter);
  const Brush brush(image, face);
  paint_head(brush, face_parameters(person));
  paint_features(brush, face_parameters(person), random.uniform(-3, 14));
  brush.paint({{random.uniform(-3, 3), -1}, {2, 3}, 255, 4, 0.12});
  add_grain(image, random, 4);
  return {image, face};
}

Image draw_clutter(Random& random) {
  Image image(192, 192, to_grey(random.uniform(0, grey_levels)));
  const int shapes = 30 << random.below(6);
  for (int count = 0; count < shapes; ++count) Brush(image).paint(random_shape(random, image));
  add_grain(image, random, random.uniform(0, 8));
  return image;
}

ColourImage mark_face(const Image& image, const Pose& face) {
  ColourImage marked(image.width, image.height);
  std::ranges::transform(image.pixels, marked.pixels.begin(),
                         [](std::uint8_t grey) { return Colour{grey, grey, grey}; });
  constexpr Colour ink{255, 140, 0};
  const double scale = face.eye_distance();
  const double half_line = std::max(0.8, scale / 45);
  for_pixels_near(marked, face.centre, 2.4 * scale, [&](Colour& pixel, Point point) {
    const Point place = face.on_face(point);
    const double from_box = std::abs(outside_box(place - Point(0, 0.45), {1.15, 1.35}));
    const double from_ring =
        std::abs(std::abs(Point(std::abs(place.real()) - 0.5, place.imag())) - 0.16);
    const double cover =
        std::clamp(half_line + 0.5 - std::min(from_box, from_ring) * scale, 0.0, 1.0);
    const auto blend = [&](double from, double to) { return to_grey(std::lerp(from, to, cover)); };
    pixel = {blend(pixel.red, ink.red), blend(pixel.green, ink.green), blend(pixel.blue, ink.blue)};
  });
  return marked;
}

}  // namespace evocard::faces
