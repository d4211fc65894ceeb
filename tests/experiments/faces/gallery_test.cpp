#include "evocard/faces/gallery.hpp"

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/faces/grading.hpp"

namespace evocard::faces {
namespace {

std::optional<Pose> corrected(const Pyramid& picture) {
  Search search;
  search.options.threads = 1;
  return locate_portrait(picture, built_in_face_model(), search).face;
}

std::optional<Pose> uncorrected(const Pyramid& picture) { return framed_pose(picture.image()); }

TEST_CASE("what varies within a person counts for less") {
  // The first value is the light, and the second tells the people apart.
  const std::vector<KnownFace> known{{0, {0, 1}}, {0, {8, 1}}, {1, {-8, -1}}, {1, {3, -1}}};
  const Eigenfaces eigenfaces(known);
  CHECK(eigenfaces.nearest({8, 1}).similarity == Approx(1));
  CHECK(eigenfaces.nearest({-1, 1}).person == 0);
  CHECK(eigenfaces.nearest({2, -1}).person == 1);
}

TEST_CASE("a gallery of one picture, or of copies, still answers") {
  const std::vector<KnownFace> known(GENERATE(1, 3), {0, {1, 2, 3}});
  const Eigenfaces eigenfaces(known);
  CHECK(eigenfaces.nearest({1, 2, 3}).similarity == Approx(1));
  CHECK(eigenfaces.nearest({3, 2, 1}).similarity < default_min_similarity);
  CHECK(eigenfaces.nearest({-1, -2, -3}).similarity == Approx(-1));
}

TEST_CASE("an album has a folder a person, in the order that people number files") {
  const testing::Scratch scratch;
  for (const char* name : {"all/ann/10.PNG", "all/ann/2.pgm", "all/ann/.DS_Store",
                           "all/ann/notes.txt", "all/loose.png", "all/.git/1.png"}) {
    static_cast<void>(scratch.file(name, "x"));
  }
  const Album album = read_album(scratch / "all");
  REQUIRE(album.people.size() == 1);
  CHECK(album.people[0].name == "ann");
  REQUIRE(album.people[0].pictures.size() == 2);
  CHECK(album.people[0].pictures[0].name == scratch / "all/ann/2.pgm");
  CHECK(album.left_out == std::vector{scratch / "all/ann/notes.txt", scratch / "all/loose.png"});
  CHECK_THROWS_WITH(read_album(scratch / "all/ann"), mentions("a folder for each person"));
  CHECK_THROWS_WITH(read_album(scratch / "none"), mentions("cannot open the folder"));
}

TEST_CASE("a gallery names the pictures that have no face, and needs one that has") {
  const Person nobody{"nobody", {{"blank", [] { return Image(50, 50); }}}};
  CHECK(Gallery({nobody, draw_album().people[0]}, corrected, 0).faceless() ==
        std::vector<std::string>{"blank"});
  CHECK_THROWS_WITH(Gallery({nobody}, corrected, 0), mentions("no face in blank"));
}

TEST_CASE("of people on whom nothing was tuned, the known are named and strangers are not") {
  if (testing::skip_without_shared()) return;
  const auto people = read_album(testing::shared_file("faces/unseen/orl")).people;
  const StrangerGrade grade = grade_strangers(people, corrected, {.people = 5, .pictures = 5}, 0);
  REQUIRE(grade.known_tries == 50);
  REQUIRE(grade.stranger_tries == 100);
  CHECK(grade.named >= 0.85 * 50);
  CHECK(grade.rejected >= 0.9 * 100);
}

TEST_CASE("correction is what makes turned ORL faces recognisable") {
  if (testing::skip_without_shared()) return;
  std::vector<Person> people = read_album(testing::shared_file("faces/orl")).people;
  people.resize(10);
  const Perturbation turned{.degrees = 30, .pixels = 5};
  CHECK(grade_recognizing(people, corrected, {}, turned).right() >= 47);
  CHECK(grade_recognizing(people, uncorrected, {}, turned).right() <= 42);
}

}  // namespace
}  // namespace evocard::faces
