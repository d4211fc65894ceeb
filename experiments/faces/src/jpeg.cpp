#include <algorithm>
#include <array>
#include <memory>

#include <libexif/exif-data.h>
#include <turbojpeg.h>

#include "codecs.hpp"
#include "evocard/support/error.hpp"

namespace evocard::faces {
namespace {

/// The Exif orientation: 1 is upright, and 2 to 8 are the other mirror images and quarter turns.
int orientation_of(const unsigned char* data, std::size_t size) {
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
      exif_data_new_from_data(data, static_cast<unsigned>(size)), exif_data_unref);
  if (!exif) return 1;
  const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
  return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

Image as_shown(Image stored, int orientation) {
  if (orientation < 2 || orientation > 8) return stored;
  const bool transposed = orientation >= 5;
  const bool from_right = orientation % 4 >= 2;
  const bool from_bottom = orientation % 4 == 3 || orientation % 4 == 0;
  Image shown = transposed ? Image(stored.height, stored.width) : stored;
  for (int row = 0; row < stored.height; ++row) {
    for (int column = 0; column < stored.width; ++column) {
      const int x = transposed ? row : column;
      const int y = transposed ? column : row;
      shown(from_right ? shown.width - 1 - x : x, from_bottom ? shown.height - 1 - y : y) =
          stored(column, row);
    }
  }
  return shown;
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
  return as_shown(std::move(image), orientation_of(data, bytes.size()));
}

}  // namespace evocard::faces
