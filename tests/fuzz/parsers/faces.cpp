#include "evocard/faces/eye_labels.hpp"
#include "evocard/faces/face_model.hpp"
#include "fuzz/parsers.hpp"

namespace evocard::fuzz {
namespace {

constexpr std::string_view face_files = "tests/experiments/faces/data";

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
  return {{"model", {use_face_model, [] { return files_in(face_files, "model"); }}},
          {"labels", {use_eye_labels, eye_label_samples}}};
}

}  // namespace evocard::fuzz
