#include "evocard/faces/image_file.hpp"

#include "codecs.hpp"
#include "evocard/support/error.hpp"

namespace evocard::faces {

void check_image_size(std::uint64_t width, std::uint64_t height) {
  if (width == 0 || height == 0) throw InputError("the image has no pixels");
  if (width > max_image_side || height > max_image_side || width * height > max_image_pixels) {
    throw InputError("{} x {} pixels is larger than the limit of {} a side and {} million in all",
                     width, height, max_image_side, max_image_pixels / 1'000'000);
  }
}

std::size_t big_endian(std::string_view bytes) {
  std::size_t number = 0;
  for (const char byte : bytes) number = number << 8 | static_cast<unsigned char>(byte);
  return number;
}

Image decode_image(std::string_view bytes, std::string_view name) {
  try {
    if (bytes.starts_with("\x89PNG")) return decode_png(bytes);
    if (bytes.starts_with("\xFF\xD8")) return decode_jpeg(bytes);
    for (const std::string_view magic : {"P2", "P3", "P5", "P6"}) {
      if (bytes.starts_with(magic)) return decode_netpbm(bytes);
    }
  } catch (const InputError& cause) {
    throw InputError("{}: {}", name, cause.what());
  }
  throw InputError("{}: not a PGM, PPM, PNG or JPEG image", name);
}

Image read_image(const std::filesystem::path& path) {
  return decode_image(read_bytes(path, max_image_bytes), path.string());
}

}  // namespace evocard::faces
