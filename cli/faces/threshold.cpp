#include "evocard/faces/threshold.hpp"

#include <fmt/format.h>

#include "batch.hpp"
#include "evocard/faces/drawing.hpp"
#include "evocard/faces/image_file.hpp"

namespace evocard::cli::face_commands {
namespace {

struct ThresholdFlags {
  Batch batch;
  int classes = 2;
  std::string method{faces::method_names.front()};
};

std::string in_words(const faces::Thresholded& found, int classes) {
  if (found.thresholds.empty()) return "all one grey, so there is nothing to split";
  std::string words =
      fmt::format("threshold{} {}, between-class variance {:.2f}, {} evaluations",
                  found.thresholds.size() > 1 ? "s" : "", fmt::join(found.thresholds, " "),
                  found.variance, found.evaluations);
  if (std::ssize(found.thresholds) + 1 < classes) {
    words += fmt::format("; it has only {} grey levels", found.thresholds.size() + 1);
  }
  return words;
}

Status threshold(const ThresholdFlags& flags) {
  const auto method = static_cast<faces::Method>(
      std::ranges::find(faces::method_names, flags.method) - faces::method_names.begin());
  const auto answer = [&](const faces::Image& image, const gp::Options& options) {
    const faces::Histogram histogram(image);
    const auto found = faces::evolve_thresholds(histogram, {flags.classes, method, options});
    if (!options.folder.empty()) {
      write_result(options.folder / "segmented.png",
                   faces::encode_png(histogram.segment(image, found.thresholds)));
    }
    return Answer{{{"thresholds", found.thresholds},
                   {"evaluations", found.evaluations},
                   {"variance", found.variance}},
                  in_words(found, flags.classes)};
  };
  return flags.batch.answer_each(flags.batch.open(faces::draw_sample().image), {"segmented.png"},
                                 answer);
}

}  // namespace

void add_threshold(Command faces) {
  Command command = faces.add("threshold", "Evolve the grey levels that best split an image",
                              "evocard faces threshold photo.png --classes 4 --out segmented");
  auto& flags = command.make_options<ThresholdFlags>();
  command.option("--classes", flags.classes, {2, faces::max_classes}, "Classes of grey")
      .choice("--method", flags.method, {faces::method_names.begin(), faces::method_names.end()},
              "The genetic algorithm; thesis is the logic-mutation GA");
  flags.batch.add_to(command, faces::Segmentation().options);
  command.runs([&flags] { return threshold(flags); });
}

}  // namespace evocard::cli::face_commands
