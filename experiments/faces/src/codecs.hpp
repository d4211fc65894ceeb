#pragma once

#include <cstdint>
#include <string_view>

#include "evocard/faces/image.hpp"

namespace evocard::faces {

// These throw InputError with the cause alone; decode_image adds the file's name.

/// To be called with a header's claim before anything is allocated for it.
void check_image_size(std::uint64_t width, std::uint64_t height);

constexpr std::string_view exif_mark{"Exif\0\0", 6};

/// The picture turned as the orientation in `exif`, a TIFF header and its directories, says.
Image as_shown(Image stored, std::string_view exif);

/// The big-endian number of all of `bytes`.
std::size_t big_endian(std::string_view bytes);

Image decode_netpbm(std::string_view bytes);
Image decode_png(std::string_view bytes);
Image decode_jpeg(std::string_view bytes);

}  // namespace evocard::faces
