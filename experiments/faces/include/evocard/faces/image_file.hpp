#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "evocard/faces/image.hpp"
#include "evocard/support/files.hpp"

namespace evocard::faces {

constexpr std::size_t max_image_bytes = 128 * mebibyte;
constexpr int max_image_side = 16'384;
constexpr int max_image_pixels = 64'000'000;

/// A PGM, PPM, PNG or JPEG, told apart by its first bytes, as a viewer would show it: turned as its
/// Exif data says, and on white where it is transparent. Throws InputError, naming `name`.
Image decode_image(std::string_view bytes, std::string_view name);

Image read_image(const std::filesystem::path& path);

std::string encode_png(const Image& image);
std::string encode_png(const ColourImage& image);

}  // namespace evocard::faces
