#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/faces/eye_labels.hpp"
#include "evocard/faces/fit.hpp"

namespace evocard::faces {
namespace {

std::string stored_model() {
  return testing::contents(testing::source_file("tests/experiments/faces/data/model_v1.txt"));
}

TEST_CASE("a model of version 1 opens, and predicts as it did") {
  const FaceModel model = parse_face_model(stored_model(), "m.txt");
  const Prediction prediction = model.predict(Pyramid(draw_sample().image), {{238, 118}, {48, 14}});
  CHECK(prediction.log_odds == Approx(11.614).epsilon(1e-3));
  CHECK(prediction.offset.shift.real() == Approx(0.1));
  CHECK(prediction.offset.stretch.imag() == Approx(0.4));
  CHECK(parse_face_model(format_face_model(model), "m.txt").layers[0].weights ==
        model.layers[0].weights);
}

TEST_CASE("a bad model is refused with the line and the cause") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"", "m.txt: not a face model"},
      {"evocard-face-model 2", "version 2"},
      {"evocard-face-model 1\n1 2", "m.txt:2: expected 'layer'"},
      {"evocard-face-model 1\nlayer\n1 nan", "m.txt:3: 'nan' is not a number"},
      {"evocard-face-model 1\nlayer\n1 2\n3", "m.txt:4: expected 2 numbers, but found 1"},
      {stored_model().substr(0, stored_model().rfind("layer")), "cut off"},
  }));
  CHECK_THROWS_WITH(parse_face_model(text, "m.txt"), mentions(cause));
}

TEST_CASE("fitting learns what a face is and which way it lies") {
  std::vector<Scene> people;
  people.reserve(4);
  for (int person = 0; person < 4; ++person) people.push_back(draw_portrait(person, 0));
  const FaceModel model = fit_face_model(people, {}, {.steps = 150});

  const Scene stranger = draw_portrait(9, 0);
  const Pyramid picture(stranger.image);
  const Pose face = stranger.face.value_or(Pose{});
  CHECK(model.predict(picture, face).log_odds > 1);
  CHECK(model.predict(picture, face.moved({{1, 1}, {}})).log_odds < -1);
  CHECK(model.predict(picture, face.moved({{0.2, 0}, {}})).offset.shift.real() < -0.1);
}

TEST_CASE("fitting gives the same model on any number of threads") {
  const auto fitted = [](int threads) {
    return format_face_model(
        fit_face_model({draw_portrait(0, 0)}, {}, {.steps = 5, .threads = threads}));
  };
  CHECK(fitted(1) == fitted(3));
}

TEST_CASE("a table of eyes reads the same however it was saved") {
  const std::string text = GENERATE(
      "file,left_eye_x,left_eye_y,right_eye_x,right_eye_y\na b.png,30,12.5,10,11\n",
      "My eyes\r\n\r\nFile;Left eye x;Left eye y;Right eye x;Right eye y\r\n"
      "\"a b.png\";30;12.5;10;11\r\n;;;;\r\n",
      "right_eye_x\tright_eye_y\tnote\tleft_eye_x\tleft_eye_y\tfile\n10\t11\t\t30\t12.5\ta b.png");
  const auto labels = parse_eye_labels(text, "eyes.csv");
  REQUIRE(labels.size() == 1);
  CHECK(labels[0].file == "a b.png");
  CHECK(labels[0].face.left_eye() == Point(30, 12.5));
  CHECK(labels[0].face.right_eye() == Point(10, 11));
}

TEST_CASE("a table of eyes may have decimal commas") {
  const std::string heading = "file;left_eye_x;left_eye_y;right_eye_x;right_eye_y\n";
  CHECK(parse_eye_labels(heading + "a.png;30,125;12,5;10;11", "eyes.csv").at(0).face.left_eye() ==
        Point(30.125, 12.5));
}

TEST_CASE("a bad table of eyes is refused with the line and the cause") {
  const std::string heading = "file,left_eye_x,left_eye_y,right_eye_x,right_eye_y\n";
  const auto [row, cause] = GENERATE(table<std::string, std::string>({
      {"", "eyes.csv: no rows"},
      {"a.png,1,2,3", "eyes.csv:2: right_eye_y is missing"},
      {"a.png,1,two,3,4", "eyes.csv:2: left_eye_y is 'two'"},
      {"a.png,\"1,234\",2,3,4", "eyes.csv:2: left_eye_x is '1,234'"},
      {"a.png,1,2,1,2", "eyes.csv:2: both eyes"},
  }));
  CHECK_THROWS_WITH(parse_eye_labels(heading + row, "eyes.csv"), mentions(cause));
  CHECK_THROWS_WITH(parse_eye_labels(row, "eyes.csv"), mentions("no line names file,left_eye_x"));
}

}  // namespace
}  // namespace evocard::faces
