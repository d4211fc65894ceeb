#include <memory>
#include <string>

#include <libexif/exif-data.h>

#include "codecs.hpp"

namespace evocard::faces {
namespace {

/// The Exif orientation: 1 is upright, and 2 to 8 are the other mirror images and quarter turns.
int orientation_of(std::string_view tiff) {
  const std::string marked = std::string(exif_mark).append(tiff);
  const auto* data = reinterpret_cast<const unsigned char*>(marked.data());
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
      exif_data_new_from_data(data, static_cast<unsigned>(marked.size())), exif_data_unref);
  if (!exif) return 1;
  const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
  return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

}  // namespace

Image as_shown(Image stored, std::string_view exif) {
  const int orientation = exif.empty() ? 1 : orientation_of(exif);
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

}  // namespace evocard::faces
