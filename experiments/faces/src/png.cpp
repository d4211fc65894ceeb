#include <algorithm>
#include <array>

#include <png.h>

#include "codecs.hpp"
#include "evocard/faces/image_file.hpp"
#include "evocard/support/error.hpp"

namespace evocard::faces {
namespace {

struct Png : png_image {
  Png() : png_image{} { version = PNG_IMAGE_VERSION; }
  Png(const Png&) = delete;
  Png& operator=(const Png&) = delete;
  ~Png() { png_image_free(this); }
};

template <class Pixel>
std::string encode_as(png_uint_32 format, const Raster<Pixel>& image) {
  Png png;
  png.width = image.width;
  png.height = image.height;
  png.format = format;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  if (!png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr)) {
    throw std::runtime_error(png.message);
  }
  bytes.resize(size);
  return bytes;
}

struct PngParts {
  /// The file without its colour space, by which libpng would change the stored levels.
  std::string uncorrected;
  std::string_view exif;
};

PngParts parts_of(std::string_view bytes) {
  constexpr std::size_t signature = 8;
  constexpr std::size_t frame = 12;  // A chunk's length, type and checksum.
  PngParts parts{std::string(bytes.substr(0, signature)), {}};
  bytes.remove_prefix(parts.uncorrected.size());
  while (bytes.size() >= frame) {
    const std::string_view chunk = bytes.substr(0, frame + big_endian(bytes.substr(0, 4)));
    const std::string_view type = chunk.substr(4, 4);
    if (type == "eXIf") parts.exif = chunk.substr(8, chunk.size() - frame);
    if (type != "gAMA" && type != "cHRM" && type != "iCCP" && type != "sRGB")
      parts.uncorrected += chunk;
    bytes.remove_prefix(chunk.size());
  }
  parts.uncorrected += bytes;
  return parts;
}

}  // namespace

Image decode_png(std::string_view bytes) {
  const PngParts parts = parts_of(bytes);
  Png png;
  const auto check = [&](int succeeded) {
    if (!succeeded) throw InputError("damaged or cut-off PNG: {}", png.message);
  };
  check(png_image_begin_read_from_memory(&png, parts.uncorrected.data(), parts.uncorrected.size()));
  check_image_size(png.width, png.height);
  // libpng would find this out too, but only after decoding all that is there.
  if (bytes.rfind("IEND") == std::string_view::npos) throw InputError("cut-off PNG: it has no end");
  // libpng's own grey mixes in linear light, and would not match the same picture in other formats.
  png.format = PNG_FORMAT_RGBA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  Image image(static_cast<int>(png.width), static_cast<int>(png.height));
  std::vector<std::array<std::uint8_t, 4>> colours(image.pixels.size());
  check(png_image_finish_read(&png, nullptr, colours.data(), 0, nullptr));
  std::ranges::transform(colours, image.pixels.begin(), [](const auto& colour) {
    const auto [red, green, blue, opacity] = colour;
    return 255 - ((255 - luma(red, green, blue)) * opacity + 127) / 255;
  });
  return as_shown(std::move(image), parts.exif);
}

std::string encode_png(const Image& image) { return encode_as(PNG_FORMAT_GRAY, image); }

std::string encode_png(const ColourImage& image) { return encode_as(PNG_FORMAT_RGB, image); }

}  // namespace evocard::faces
