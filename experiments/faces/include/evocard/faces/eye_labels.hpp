#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "evocard/faces/pose.hpp"

namespace evocard::faces {

struct EyeLabel {
  std::filesystem::path file;
  Pose face;
};

/// A table with the columns file, left_eye_x, left_eye_y, right_eye_x and right_eye_y, in any order
/// and among others. Throws InputError, naming `name` and the line.
std::vector<EyeLabel> parse_eye_labels(std::string_view text, std::string_view name);

/// File names are taken from the table's folder.
std::vector<EyeLabel> read_eye_labels(const std::filesystem::path& path);

}  // namespace evocard::faces
