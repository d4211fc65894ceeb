#include <algorithm>
#include <array>
#include <memory>

#include <turbojpeg.h>

#include "codecs.hpp"
#include "evocard/support/error.hpp"

namespace evocard::faces {
namespace {

/// libexif's own search gives up at a segment that it does not expect, such as a comment.
std::string_view exif_segment(std::string_view bytes) {
  constexpr char start_of_scan = '\xDA';
  constexpr char app1 = '\xE1';
  bytes.remove_prefix(2);
  while (bytes.size() >= 4 && bytes[0] == '\xFF' && bytes[1] != start_of_scan) {
    if (bytes[1] == '\xFF') {  // Padding.
      bytes.remove_prefix(1);
      continue;
    }
    const std::size_t length = std::max<std::size_t>(2, big_endian(bytes.substr(2, 2)));
    const std::string_view content = bytes.substr(4, length - 2);
    if (bytes[1] == app1 && content.starts_with(exif_mark)) return content.substr(exif_mark.size());
    bytes.remove_prefix(4 + content.size());
  }
  return {};
}

}  // namespace

Image decode_jpeg(std::string_view bytes) {
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), tjDestroy);
  const auto check = [&](int status) {
    if (status != 0) throw InputError("damaged or cut-off JPEG: {}", tjGetErrorStr2(decoder.get()));
  };
  int width = 0;
  int height = 0;
  int subsampling = 0;
  int colour_space = 0;
  check(tjDecompressHeader3(decoder.get(), data, bytes.size(), &width, &height, &subsampling,
                            &colour_space));
  check_image_size(width, height);
  const auto decode = [&](void* pixels, TJPF format) {
    // Missing data is only a warning, after which the decoder would make up the rest.
    check(tjDecompress2(decoder.get(), data, bytes.size(), static_cast<unsigned char*>(pixels),
                        width, 0, height, format, TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS));
  };

  Image image(width, height);
  if (colour_space == TJCS_CMYK || colour_space == TJCS_YCCK) {
    std::vector<std::array<std::uint8_t, 4>> inks(image.pixels.size());
    decode(inks.data(), TJPF_CMYK);
    // JPEG stores inks inverted, so each is the light that is left.
    std::ranges::transform(inks, image.pixels.begin(), [](const auto& ink) {
      return (luma(ink[0], ink[1], ink[2]) * ink[3] + 127) / 255;
    });
  } else {
    decode(image.pixels.data(), TJPF_GRAY);
  }
  return as_shown(std::move(image), exif_segment(bytes));
}

}  // namespace evocard::faces
