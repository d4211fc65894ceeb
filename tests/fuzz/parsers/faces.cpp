#include "evocard/faces/eye_labels.hpp"
#include "evocard/faces/face_model.hpp"
#include "evocard/faces/image_file.hpp"
#include "fuzz/parsers.hpp"

namespace evocard::fuzz {
namespace {

constexpr std::string_view face_files = "tests/experiments/faces/data";

void use_image(std::string_view bytes) {
  const faces::Image image = faces::decode_image(bytes, "image");
  require(std::ssize(image.pixels) == long{image.width} * image.height && !image.pixels.empty(),
          "an image has all its pixels");
}

Texts image_samples() {
  Texts texts = files_in(face_files, "g");  // The JPEG and PNG files.
  texts.insert(texts.end(), {"P5\n# grey\n3 1\n255\nabc", "P2 3 1 5 0 1 5\n",
                             "P6 1 1 65535\naabbcc", "P3 1 2 255 0 0 0 51 51 51"});
  return texts;
}

void use_face_model(std::string_view text) {
  faces::parse_face_model(faces::format_face_model(faces::parse_face_model(text, "model")), "copy");
}

void use_eye_labels(std::string_view text) { faces::parse_eye_labels(text, "labels"); }

Texts eye_label_samples() {
  return {"file,left_eye_x,left_eye_y,right_eye_x,right_eye_y\na.pgm,232,110,161,110.5\n",
          "Left_Eye_X;left_eye_y;right_eye_x;right_eye_y;File\r\n\r\n9;2;3;4;\"a b.png\"\r\n"};
}

}  // namespace

Parsers faces_parsers() {
  return {{"image", {use_image, image_samples}},
          {"model", {use_face_model, [] { return files_in(face_files, "model"); }}},
          {"labels", {use_eye_labels, eye_label_samples}}};
}

}  // namespace evocard::fuzz
