// `locate`, and `recognize`, which begins by locating.

#include <fmt/core.h>

#include "batch.hpp"
#include "evocard/faces/drawing.hpp"
#include "evocard/faces/image_file.hpp"
#include "evocard/support/error.hpp"

namespace evocard::cli::face_commands {
namespace {

struct LocateFlags {
  Batch batch;
  SearchFlags search;
};

struct RecognizeFlags : LocateFlags {
  std::string gallery;
  double min_similarity = faces::default_min_similarity;
};

const std::vector<std::string> face_pictures{"marked.png", "straightened.png"};

void write_pictures(const std::filesystem::path& folder, const faces::Pyramid& picture,
                    const std::optional<faces::Pose>& face) {
  if (folder.empty() || !face) return;
  write_result(folder / face_pictures[0],
               faces::encode_png(faces::mark_face(picture.image(), *face)));
  write_result(folder / face_pictures[1], faces::encode_png(faces::straighten(picture, *face)));
}

Answer answer_for(const faces::Located& located) {
  Answer answer{{{"left_eye", nullptr},
                 {"right_eye", nullptr},
                 {"angle", nullptr},
                 {"found", located.face.has_value()},
                 {"fitness", rounded(located.fitness, 2)},
                 {"evaluations", located.evaluations}},
                "no face found"};
  if (!located.face) return answer;
  const faces::Point left = located.face->left_eye();
  const faces::Point right = located.face->right_eye();
  answer.keys["left_eye"] = {rounded(left.real(), 1), rounded(left.imag(), 1)};
  answer.keys["right_eye"] = {rounded(right.real(), 1), rounded(right.imag(), 1)};
  answer.keys["angle"] = rounded(located.face->degrees(), 1);
  answer.words =
      fmt::format("left eye at ({:.0f}, {:.0f}), right eye at ({:.0f}, {:.0f}), angle {:.1f}°",
                  left.real(), left.imag(), right.real(), right.imag(), located.face->degrees());
  return answer;
}

Answer answer_for(const faces::Gallery::Match& match, double min_similarity) {
  const auto& [person, similarity] = match;
  const bool is_known = similarity >= min_similarity;
  return {{{"person", is_known ? Json(person) : Json()},
           {"similarity", rounded(similarity, 3)},
           {"nearest", person}},
          is_known ? fmt::format("{} (similarity {:.2f})", person, similarity)
                   : fmt::format("unknown (similarity {:.2f}, and a name needs {})", similarity,
                                 min_similarity)};
}

Status locate(const LocateFlags& flags) {
  const faces::FaceModel model = flags.search.model();
  const auto answer = [&](faces::Image image, const gp::Options& options) {
    const faces::Pyramid picture(std::move(image));
    const faces::Located located = faces::locate(picture, model, flags.search.with(options));
    write_pictures(options.folder, picture, located.face);
    return answer_for(located);
  };
  return flags.batch.answer_each(flags.batch.open(faces::draw_sample().image), face_pictures,
                                 answer);
}

faces::Gallery open_gallery(const RecognizeFlags& flags, const faces::FaceModel& model) {
  const faces::Album album =
      flags.gallery.empty() ? faces::draw_album() : faces::read_album(flags.gallery);
  for (const std::string& file : album.left_out) {
    fmt::print(stderr, "{}: left out, as it is no image in a person's folder\n", file);
  }
  const gp::Options& typed = flags.batch.run.options;
  const faces::Search search = flags.search.with({.population = typed.population,
                                                  .generations = typed.generations,
                                                  .seed = typed.seed,
                                                  .threads = 1});
  const auto find = [&](const faces::Pyramid& picture) {
    return faces::locate_portrait(picture, model, search).face;
  };
  faces::Gallery gallery(album.people, find, typed.threads);
  for (const std::string& file : gallery.faceless()) {
    fmt::print(stderr, "{}: left out, as no face was found in it\n", file);
  }
  return gallery;
}

Status recognize(const RecognizeFlags& flags) {
  if (flags.gallery.empty() && !flags.batch.files.empty()) {
    throw InputError("recognize needs --gallery DIR, with a folder of pictures for each person");
  }
  const auto pictures =
      flags.batch.open(faces::Turn{-24, {4, 3}}.apply(faces::draw_portrait(3, 3).image));
  const faces::FaceModel model = flags.search.model();
  const faces::Gallery gallery = open_gallery(flags, model);
  const auto answer = [&](faces::Image image, const gp::Options& options) {
    const faces::Pyramid picture(std::move(image));
    const auto face = faces::locate_portrait(picture, model, flags.search.with(options)).face;
    write_pictures(options.folder, picture, face);
    if (!face)
      return Answer{{{"person", nullptr}, {"similarity", nullptr}, {"nearest", nullptr}},
                    "no face found"};
    return answer_for(gallery.recognize(picture, *face), flags.min_similarity);
  };
  return flags.batch.answer_each(pictures, face_pictures, answer);
}

}  // namespace

void add_locate(Command faces) {
  Command command = faces.add("locate", "Evolve the position, size and angle of a face",
                              "evocard faces locate photo.jpg --out located");
  auto& flags = command.make_options<LocateFlags>();
  flags.search.add_to(command);
  flags.batch.add_to(command, faces::Search().options);
  command.runs([&flags] { return locate(flags); });
}

void add_recognize(Command faces) {
  Command command = faces.add("recognize", "Straighten a face, and name it by eigenfaces",
                              "evocard faces recognize --gallery people photo.jpg");
  auto& flags = command.make_options<RecognizeFlags>();
  command.option("--gallery", flags.gallery, "A folder with a folder of pictures for each person");
  add_min_similarity(command, flags.min_similarity);
  flags.search.add_to(command);
  flags.batch.add_to(command, faces::Search().options);
  command.runs([&flags] { return recognize(flags); });
}

}  // namespace evocard::cli::face_commands
