#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace evocard::faces {

/// Pixels in rows, from the top left.
template <class Pixel>
struct Raster {
  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;

  Raster() = default;
  Raster(int columns, int rows, Pixel fill = {})
      : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

  Pixel& operator()(int x, int y) { return pixels[y * width + x]; }
  const Pixel& operator()(int x, int y) const { return pixels[y * width + x]; }
  bool operator==(const Raster&) const = default;
};

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
};

constexpr int grey_levels = 256;

/// Grey, from 0 for black to 255 for white.
using Image = Raster<std::uint8_t>;
using ColourImage = Raster<Colour>;

/// The level nearest to `brightness`.
constexpr std::uint8_t to_grey(double brightness) {
  if (brightness >= grey_levels - 1) return grey_levels - 1;
  return brightness > 0 ? static_cast<std::uint8_t>((static_cast<int>(2 * brightness) + 1) / 2) : 0;
}

/// The brightness of a colour, by the weights of ITU-R BT.601.
constexpr std::uint8_t luma(int red, int green, int blue) {
  return static_cast<std::uint8_t>((299 * red + 587 * green + 114 * blue + 500) / 1000);
}

}  // namespace evocard::faces
