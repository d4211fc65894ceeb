#pragma once

#include <functional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "command.hpp"
#include "evocard/faces/gallery.hpp"
#include "run_flags.hpp"

namespace evocard::cli::face_commands {

using Json = nlohmann::ordered_json;

/// What a command says of one picture: as the keys after `file`, and in words.
struct Answer {
  Json keys;
  std::string words;
};

/// The flags of a command that evolves something for each of its images.
struct Batch {
  std::vector<std::string> files;
  RunFlags run;
  bool json = false;

  void add_to(Command& command, const gp::Options& defaults);

  /// The files or, if there are none, `sample`. A bad file is refused here, before any long work.
  [[nodiscard]] std::vector<faces::Picture> open(const faces::Image& sample) const;

  /// Prints the answer for each picture. With --out, the options hold that picture's own folder,
  /// where `answer` may write `results`.
  Status answer_each(const std::vector<faces::Picture>& pictures,
                     const std::vector<std::string>& results,
                     const std::function<Answer(faces::Image, const gp::Options&)>& answer) const;
};

/// The flags that say which faces to look for, and with which model.
struct SearchFlags {
  faces::Search search;
  std::string model_file;

  void add_to(Command& command);
  [[nodiscard]] faces::FaceModel model() const;
  [[nodiscard]] faces::Search with(const gp::Options& options) const;
};

void add_min_similarity(Command& command, double& value);

/// For JSON, which would otherwise show seventeen digits.
double rounded(double value, int decimals);

void add_threshold(Command faces);
void add_locate(Command faces);
void add_recognize(Command faces);
void add_grade(Command faces);
void add_fit(Command faces);

}  // namespace evocard::cli::face_commands
