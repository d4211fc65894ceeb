#include "evocard/faces/image_file.hpp"
#include "fuzz/parsers.hpp"

namespace evocard::fuzz {
namespace {

void use_image(std::string_view bytes) {
  const faces::Image image = faces::decode_image(bytes, "image");
  require(std::ssize(image.pixels) == long{image.width} * image.height && !image.pixels.empty(),
          "an image has all its pixels");
}

Texts image_samples() {
  Texts texts = files_in("tests/experiments/faces/data", "g");  // The JPEG and PNG files.
  texts.insert(texts.end(), {"P5\n# grey\n3 1\n255\nabc", "P2 3 1 5 0 1 5\n",
                             "P6 1 1 65535\naabbcc", "P3 1 2 255 0 0 0 51 51 51"});
  return texts;
}

}  // namespace

Parsers image_parsers() { return {{"image", {use_image, image_samples}}}; }

}  // namespace evocard::fuzz
