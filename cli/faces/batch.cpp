#include "batch.hpp"

#include <cmath>
#include <mutex>

#include <fmt/core.h>

#include "evocard/faces/image_file.hpp"
#include "evocard/support/executor.hpp"
#include "output.hpp"

namespace evocard::cli::face_commands {

void Batch::add_to(Command& command, const gp::Options& defaults) {
  run.options = defaults;
  command.option("images", files, "PGM, PNG or JPEG files; with none, a drawing").json(json);
  run.add_to(command);
}

std::vector<faces::Picture> Batch::open(const faces::Image& sample) const {
  if (files.empty()) return {{"(drawing)", [sample] { return sample; }}};
  std::vector<faces::Picture> pictures;
  std::size_t pixels = 0;
  for (const std::string& file : files) {
    faces::Picture& picture = pictures.emplace_back(faces::Picture::from_file(file));
    faces::Image image = picture.load();
    pixels += image.pixels.size();
    // Beyond this they are read again when their turn comes.
    if (pixels <= 256 * mebibyte) picture.load = [kept = std::move(image)] { return kept; };
  }
  return pictures;
}

Status Batch::answer_each(
    const std::vector<faces::Picture>& pictures, const std::vector<std::string>& results,
    const std::function<Answer(faces::Image, const gp::Options&)>& answer) const {
  const auto options_for = [&](std::size_t index) {
    // The number keeps a/1.pgm and b/1.pgm apart.
    const std::string stem = std::filesystem::path(pictures[index].name).stem();
    return run.claim(results, pictures.size() > 1 ? fmt::format("{}-{}", index + 1, stem) : "");
  };
  // Any folder that will be refused is found before the first is written.
  for (std::size_t index = 1; index < pictures.size(); ++index) options_for(index);
  std::vector<Answer> answers(pictures.size());
  // Runs that keep checkpoints take turns, so that Ctrl-C has one to stop.
  const bool side_by_side = pictures.size() > 1 && run.folder.out.empty();
  {
    ProgressBar bar("images");
    std::mutex bar_lock;
    long done = 0;
    const auto answer_one = [&](std::size_t index) {
      gp::Options options = options_for(index);
      if (side_by_side) options.threads = 1;
      answers[index] = answer(pictures[index].load(), options);
      if (!run.folder.out.empty()) answers[index].keys["out"] = options.folder.string();
      const std::scoped_lock lock(bar_lock);
      bar.show(++done, std::ssize(pictures));
    };
    if (side_by_side) {
      Executor(run.options.threads).for_each_local(pictures.size(), answer_one);
    } else {
      for (std::size_t index = 0; index < pictures.size(); ++index) answer_one(index);
    }
  }

  Json list = Json::array();
  for (std::size_t index = 0; index < pictures.size(); ++index) {
    list.emplace_back(Json{{"file", pictures[index].name}}).update(answers[index].keys);
    if (!json) fmt::print("{}: {}\n", pictures[index].name, answers[index].words);
  }
  if (json) {
    print_json(list);
  } else if (run.folder.out.empty()) {
    fmt::print(stderr, "To keep pictures of the result, add --out DIR.\n");
  } else {
    fmt::print("The pictures and the history are in {}\n", run.folder.out);
  }
  return Status::done;
}

void SearchFlags::add_to(Command& command) {
  command
      .option("--smallest", search.smallest, {0.005, 0.5},
              "The least distance between the eyes, as a share of the picture's size")
      .option("--tilt", search.degrees, {0.0, 180.0}, "The greatest tilt of a face, in degrees")
      .option("--model", model_file, "A face model from `faces fit`, in place of the built-in one");
}

faces::FaceModel SearchFlags::model() const {
  return model_file.empty() ? faces::built_in_face_model() : faces::read_face_model(model_file);
}

faces::Search SearchFlags::with(const gp::Options& options) const {
  return {search.smallest, search.degrees, options};
}

void add_min_similarity(Command& command, double& value) {
  command.option("--min-similarity", value, {-1.0, 1.0},
                 "A face less similar than this is unknown; -1 names every face");
}

double rounded(double value, int decimals) {
  const double scale = std::pow(10, decimals);
  return std::round(value * scale) / scale;
}

}  // namespace evocard::cli::face_commands
