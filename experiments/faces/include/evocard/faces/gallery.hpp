#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "evocard/faces/eigenfaces.hpp"
#include "evocard/faces/locate.hpp"

namespace evocard::faces {

/// A picture that is read or drawn when it is needed, so that thousands fit in memory.
struct Picture {
  std::string name;
  std::function<Image()> load;

  static Picture from_file(const std::filesystem::path& path);
};

struct Person {
  std::string name;
  std::vector<Picture> pictures;
};

struct Album {
  std::vector<Person> people;
  /// Files that are no image, or in no person's folder.
  std::vector<std::string> left_out;
};

/// A folder with a folder for each person. Hidden files are ignored, and 2 sorts before 10.
/// Throws InputError if it holds no person's image.
Album read_album(const std::filesystem::path& folder);

/// Five made-up people, from draw_portrait, in shots 0 to 2.
Album draw_album();

/// Where the face would be if the picture were a well-framed passport photograph.
Pose framed_pose(const Image& image);

/// Says where the face is in a picture, if there is one.
using FaceFinder = std::function<std::optional<Pose>(const Pyramid&)>;

/// A face that is less similar than this to everyone in a gallery is a stranger's. docs/faces.md
/// says how it was set.
constexpr double default_min_similarity = 0.52;

/// The people who can be recognised.
class Gallery {
 public:
  struct Match {
    std::string person;
    double similarity = 0;
  };

  /// `find` is called from many threads. Throws InputError if it finds no face at all.
  Gallery(const std::vector<Person>& people, const FaceFinder& find, int threads);

  /// The most similar person, who for a stranger's face is still one of the gallery.
  [[nodiscard]] Match recognize(const Pyramid& picture, const Pose& face) const;

  /// The pictures that were left out because they show no face.
  [[nodiscard]] const std::vector<std::string>& faceless() const { return faceless_; }

 private:
  std::vector<KnownFace> study(const std::vector<Person>& people, const FaceFinder& find,
                               int threads);

  std::vector<std::string> names_;
  std::vector<std::string> faceless_;
  Eigenfaces eigenfaces_;
};

}  // namespace evocard::faces
