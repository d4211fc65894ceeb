#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/core.h>

#include "batch.hpp"
#include "evocard/faces/grading.hpp"
#include "evocard/faces/image_file.hpp"
#include "evocard/support/text_table.hpp"
#include "output.hpp"

namespace evocard::cli::face_commands {
namespace {

struct ThresholdGradeFlags {
  std::vector<std::string> files;
  faces::Segmentation segmentation;
  int seeds = 10;
  bool json = false;
};

struct FaceGradeFlags {
  std::string source;
  SearchFlags search;
  faces::Perturbation perturbation;
  bool uncorrected = false;
  bool json = false;

  Command& add_to(Command& command) {
    search.add_to(command);
    return command
        .option("--turn", perturbation.degrees, {0.0, 180.0}, "Turn each by up to so many degrees")
        .option("--shift", perturbation.pixels, {0.0, 1000.0}, "Shift each by up to so many pixels")
        .option("--repeats", perturbation.repeats, {1, 1000}, "Tries of each picture")
        .seed(search.search.options.seed)
        .threads(search.search.options.threads)
        .json(json);
  }
};

struct StrangerGradeFlags {
  std::vector<std::string> folders;
  SearchFlags search;
  faces::StrangerTrial trial;
  bool json = false;
};

Status grade_threshold(const ThresholdGradeFlags& flags) {
  std::vector<faces::Histogram> histograms;
  histograms.reserve(flags.files.size());
  for (const std::string& file : flags.files) histograms.emplace_back(faces::read_image(file));
  using enum TextTable::Align;
  TextTable table({left, right, right, right, right});
  table.row({"method", "exact", "shortfall", "evaluations", "to the best"});
  Json rows = Json::array();
  faces::Segmentation segmentation = flags.segmentation;
  for (std::size_t method = 0; method < faces::method_names.size(); ++method) {
    segmentation.method = static_cast<faces::Method>(method);
    const auto grade = faces::grade_thresholds(histograms, segmentation, flags.seeds);
    rows.push_back({{"method", faces::method_names[method]},
                    {"runs", grade.runs},
                    {"exact", grade.exact},
                    {"shortfall", grade.shortfall},
                    {"evaluations", grade.evaluations},
                    {"evaluations_to_best", grade.evaluations_to_best}});
    table.row({std::string(faces::method_names[method]),
               fmt::format("{:.2f}%", 100.0 * grade.exact / grade.runs),
               fmt::format("{:.4f}%", 100 * grade.shortfall),
               fmt::format("{:.0f}", grade.evaluations),
               fmt::format("{:.0f}", grade.evaluations_to_best)});
  }
  if (flags.json) {
    print_json(rows);
  } else {
    fmt::print("{}", table.text());
  }
  return Status::done;
}

void print_misses(const faces::FaceGrade& grade, std::string_view verb) {
  for (const std::string& file : grade.missed) fmt::print("missed {}\n", file);
  fmt::print("{} {} of {} ({:.1f}%)\n", verb, grade.right(), grade.tries,
             100.0 * grade.right() / grade.tries);
}

Status grade_locate(const FaceGradeFlags& flags) {
  const auto grade =
      faces::grade_locating(faces::read_eye_labels(flags.source), flags.search.model(),
                            flags.search.search, flags.perturbation);
  if (flags.json) {
    print_json({{"tries", grade.tries},
                {"right", grade.right()},
                {"median_error", grade.median_error},
                {"missed", grade.missed}});
  } else {
    print_misses(grade, "found");
    fmt::print("median error of the worse eye: {:.3f} eye distances\n", grade.median_error);
  }
  return Status::done;
}

Status grade_recognize(const FaceGradeFlags& flags) {
  const faces::FaceModel model = flags.search.model();
  faces::Search search = flags.search.search;
  search.options.threads = 1;
  const auto find = [&](const faces::Pyramid& picture) {
    return flags.uncorrected ? faces::framed_pose(picture.image())
                             : faces::locate_portrait(picture, model, search).face;
  };
  const auto grade = faces::grade_recognizing(faces::read_album(flags.source).people, find,
                                              flags.search.search.options, flags.perturbation);
  if (flags.json) {
    print_json({{"tries", grade.tries}, {"right", grade.right()}, {"missed", grade.missed}});
  } else {
    print_misses(grade, "recognised");
  }
  return Status::done;
}

Status grade_strangers(const StrangerGradeFlags& flags) {
  std::vector<faces::Person> people;
  for (const std::string& folder : flags.folders)
    std::ranges::copy(faces::read_album(folder).people, std::back_inserter(people));
  const faces::FaceModel model = flags.search.model();
  faces::Search search = flags.search.search;
  const int threads = std::exchange(search.options.threads, 1);
  const auto find = [&](const faces::Pyramid& picture) {
    return faces::locate_portrait(picture, model, search).face;
  };
  const auto [galleries, known_tries, named, stranger_tries, rejected] =
      faces::grade_strangers(people, find, flags.trial, threads);
  if (flags.json) {
    print_json({{"galleries", galleries},
                {"known_tries", known_tries},
                {"named", named},
                {"stranger_tries", stranger_tries},
                {"rejected", rejected}});
  } else {
    fmt::print("known people: named {} of {} ({:.1f}%)\nstrangers: rejected {} of {} ({:.1f}%)\n",
               named, known_tries, 100.0 * named / known_tries, rejected, stranger_tries,
               100.0 * rejected / stranger_tries);
  }
  return Status::done;
}

void add_grade_threshold(Command grade) {
  Command command = grade.add("threshold", "Compare the genetic algorithms with the exact optima",
                              "evocard faces grade threshold orl/*/*.pgm --classes 4");
  auto& flags = command.make_options<ThresholdGradeFlags>();
  gp::Options& options = flags.segmentation.options;
  command.option("images", flags.files, "PGM, PNG or JPEG files")
      .required()
      .option("--classes", flags.segmentation.classes, {2, faces::max_classes}, "Classes of grey")
      .option("--seeds", flags.seeds, {1, 10'000}, "Runs on each image")
      .option("--population", options.population, {2, 10'000}, "Individuals in a generation")
      .seed(options.seed)
      .threads(options.threads)
      .json(flags.json)
      .runs([&flags] { return grade_threshold(flags); });
}

void add_grade_locate(Command grade) {
  Command command = grade.add("locate", "Count the labelled faces that are found",
                              "evocard faces grade locate bioid/eyes.csv --turn 30");
  auto& flags = command.make_options<FaceGradeFlags>();
  command.option("eyes", flags.source, "A table of pictures, and where the eyes are").required();
  flags.add_to(command).runs([&flags] { return grade_locate(flags); });
}

void add_grade_recognize(Command grade) {
  Command command =
      grade.add("recognize", "Recognise the second half of each person's pictures by the first",
                "evocard faces grade recognize orl --turn 30 --shift 5");
  auto& flags = command.make_options<FaceGradeFlags>();
  command.option("people", flags.source, "A folder with a folder of pictures for each person")
      .required()
      .flag("--uncorrected", flags.uncorrected, "Take each face to be upright and in the middle");
  flags.add_to(command).runs([&flags] { return grade_recognize(flags); });
}

void add_grade_strangers(Command grade) {
  Command command =
      grade.add("strangers", "Count known people who are named, and strangers who are not",
                "evocard faces grade strangers orl --people 10");
  auto& flags = command.make_options<StrangerGradeFlags>();
  command.option("folders", flags.folders, "Folders with a folder of pictures for each person")
      .required()
      .option("--people", flags.trial.people, {1, 100'000}, "People in each gallery")
      .option("--pictures", flags.trial.pictures, {1, 100'000}, "Pictures of each in the gallery");
  add_min_similarity(command, flags.trial.min_similarity);
  flags.search.add_to(command);
  gp::Options& options = flags.search.search.options;
  command.seed(options.seed).threads(options.threads).json(flags.json).runs([&flags] {
    return grade_strangers(flags);
  });
}

}  // namespace

void add_grade(Command faces) {
  const Command grade = faces.add("grade", "Measure a step against known answers",
                                  "evocard faces grade locate bioid/eyes.csv --turn 30");
  add_grade_threshold(grade);
  add_grade_locate(grade);
  add_grade_recognize(grade);
  add_grade_strangers(grade);
}

}  // namespace evocard::cli::face_commands
