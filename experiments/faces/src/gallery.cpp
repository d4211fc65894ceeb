#include "evocard/faces/gallery.hpp"

#include <algorithm>
#include <array>

#include "evocard/faces/drawing.hpp"
#include "evocard/faces/image_file.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/executor.hpp"
#include "evocard/support/text.hpp"

namespace evocard::faces {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> visible_entries(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!entry.path().filename().string().starts_with('.')) entries.push_back(entry);
  }
  if (error) throw InputError("{}: cannot open the folder: {}", folder.string(), error.message());
  std::ranges::sort(entries, {},
                    [](const fs::path& path) { return std::pair(path.native().size(), path); });
  return entries;
}

bool is_image_file(const fs::path& path) {
  constexpr std::array<std::string_view, 7> extensions{".pgm", ".ppm",  ".pnm", ".png",
                                                       ".jpg", ".jpeg", ".jfif"};
  return fs::is_regular_file(path) &&
         std::ranges::count(extensions, lower_case(path.extension().string())) > 0;
}

}  // namespace

Picture Picture::from_file(const fs::path& path) {
  return {path.string(), [file = path.string()] { return read_image(file); }};
}

Album read_album(const fs::path& folder) {
  Album album;
  for (const fs::path& entry : visible_entries(folder)) {
    Person person{entry.filename().string(), {}};
    for (const fs::path& file :
         fs::is_directory(entry) ? visible_entries(entry) : std::vector<fs::path>{entry}) {
      if (file != entry && is_image_file(file)) {
        person.pictures.push_back(Picture::from_file(file));
      } else {
        album.left_out.push_back(file.string());
      }
    }
    if (!person.pictures.empty()) album.people.push_back(std::move(person));
  }
  if (album.people.empty()) {
    throw InputError("{}: expected a folder for each person, with PGM, PNG or JPEG files in it",
                     folder.string());
  }
  return album;
}

Album draw_album() {
  Album album;
  for (int number = 1; number <= 5; ++number) {
    Person& person = album.people.emplace_back(Person{fmt::format("drawing {}", number), {}});
    for (int shot = 0; shot < 3; ++shot) {
      person.pictures.push_back({person.name, [=] { return draw_portrait(number, shot).image; }});
    }
  }
  return album;
}

Pose framed_pose(const Image& image) {
  return {{middle_of(image).real(), 0.46 * image.height}, 0.38 * image.width};
}

Gallery::Gallery(const std::vector<Person>& people, const FaceFinder& find, int threads)
    : eigenfaces_(study(people, find, threads)) {}

std::vector<KnownFace> Gallery::study(const std::vector<Person>& people, const FaceFinder& find,
                                      int threads) {
  struct Entry {
    int person;
    const Picture* picture;
    std::vector<KnownFace> views = {};
  };
  std::vector<Entry> entries;
  for (const Person& person : people) {
    for (const Picture& picture : person.pictures) {
      entries.push_back({static_cast<int>(names_.size()), &picture});
    }
    names_.push_back(person.name);
  }
  Executor(threads).for_each_local(entries.size(), [&](std::size_t index) {
    Entry& entry = entries[index];
    const Pyramid picture(entry.picture->load());
    if (const std::optional<Pose> face = find(picture)) {
      for (Appearance& view : views_at(picture, *face)) {
        entry.views.push_back({entry.person, std::move(view)});
      }
    }
  });

  std::vector<KnownFace> known;
  for (Entry& entry : entries) {
    if (entry.views.empty()) faceless_.push_back(entry.picture->name);
    std::ranges::move(entry.views, std::back_inserter(known));
  }
  if (known.empty()) {
    throw InputError("no face in {}, nor in any other picture of the gallery", faceless_.at(0));
  }
  return known;
}

Gallery::Match Gallery::recognize(const Pyramid& picture, const Pose& face) const {
  const auto [person, similarity] = eigenfaces_.nearest(appearance_at(picture, face));
  return {names_[person], similarity};
}

}  // namespace evocard::faces
