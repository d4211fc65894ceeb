#include "evocard/faces/fit.hpp"

#include <fmt/core.h>

#include "batch.hpp"
#include "evocard/faces/eye_labels.hpp"
#include "evocard/faces/image_file.hpp"
#include "output.hpp"

namespace evocard::cli::face_commands {
namespace {

struct FitFlags {
  std::string eyes;
  std::vector<std::string> portraits;
  std::string out;
  faces::FitOptions fitting;
  bool json = false;
};

faces::FaceModel fit_model(const FitFlags& flags) {
  std::vector<faces::Scene> labelled;
  for (const faces::EyeLabel& label : faces::read_eye_labels(flags.eyes)) {
    labelled.push_back({faces::read_image(label.file), label.face});
  }
  std::vector<faces::Image> portraits(flags.portraits.size());
  std::ranges::transform(flags.portraits, portraits.begin(), faces::read_image);
  ProgressBar bar("fitting");
  faces::FitOptions fitting = flags.fitting;
  fitting.observer = [&](int done) { bar.show(done, fitting.steps); };
  return faces::fit_face_model(labelled, portraits, fitting);
}

Status fit(const FitFlags& flags) {
  write_file(flags.out, faces::format_face_model(fit_model(flags)));
  if (flags.json) {
    print_json({{"model", flags.out}, {"steps", flags.fitting.steps}});
  } else {
    fmt::print("Wrote {}; give it to the other commands with --model.\n", flags.out);
  }
  return Status::done;
}

}  // namespace

void add_fit(Command faces) {
  Command command = faces.add("fit", "Fit the face model, which is the locator's fitness",
                              "evocard faces fit --eyes eyes.csv portraits/*.png --out model.txt");
  auto& flags = command.make_options<FitFlags>();
  command.option("portraits", flags.portraits, "More pictures of one face each, with no labels")
      .option("--eyes", flags.eyes, "A table of pictures of one face each, and where its eyes are")
      .required()
      .output("--out", flags.out, "The file for the model")
      .required()
      .option("--steps", flags.fitting.steps, {1, 10'000'000}, "Steps of gradient descent")
      .seed(flags.fitting.seed)
      .threads(flags.fitting.threads)
      .json(flags.json)
      .runs([&flags] { return fit(flags); });
}

}  // namespace evocard::cli::face_commands
