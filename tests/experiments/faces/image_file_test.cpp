#include "evocard/faces/image_file.hpp"

#include <array>

#include <boost/crc.hpp>

#include "common/catch.hpp"
#include "common/fixtures.hpp"
#include "evocard/faces/drawing.hpp"
#include "evocard/support/error.hpp"

namespace evocard::faces {
namespace {

using namespace std::string_literals;
using Levels = std::vector<std::uint8_t>;

/// Each of these pictures is 32 by 16, in quarters of red, green, blue and light grey.
std::string quarters_file(const std::string& name) {
  return testing::contents(testing::source_file("tests/experiments/faces/data/" + name));
}
constexpr int red = 76;
constexpr int green = 150;
constexpr int blue = 29;
constexpr int light = 200;

void check_corners(const Image& image, std::array<int, 4> expected, int tolerance) {
  const int right = image.width - 1;
  const int bottom = image.height - 1;
  const std::array found{image(0, 0), image(right, 0), image(0, bottom), image(right, bottom)};
  for (int corner = 0; corner < 4; ++corner) {
    CHECK(std::abs(found[corner] - expected[corner]) <= tolerance);
  }
}

TEST_CASE("every way of writing a PGM gives the same pixels") {
  const std::string bytes = GENERATE(
      "P5\n3 1\n255\n\x00\x33\xff"s, "P5 3 1 255 \x00\x33\xff"s,
      "P5\r\n3 1\r\n255\r\n\x00\x33\xff"s,
      "P5\n# made by a scanner\n3 # wide\n1\n255\n\x00\x33\xff\n"s, "P5 3 1 15\n\x00\x03\x0f"s,
      "P5 3 1 65535\n\x00\x01\x33\x20\xff\xfe"s, "P2\n3 1\n255\n0 51\n255"s, "P2 3 1 5 0 1 5\n"s,
      "P3 3 1 255 0 0 0 51 51 51 255 255 255"s, "P6 3 1 255\n\0\0\0\x33\x33\x33\xff\xff\xff"s);
  CHECK(decode_image(bytes, "a.pgm").pixels == Levels{0, 51, 255});
}

TEST_CASE("a first pixel that looks like white space is a pixel") {
  CHECK(decode_image("P5 3 1 255\n\n #", "a.pgm").pixels == Levels{'\n', ' ', '#'});
  CHECK(decode_image("P5 2 1 255\r\n ", "a.pgm").pixels == Levels{'\n', ' '});
}

TEST_CASE("colour becomes the same grey in every format") {
  const std::string name = GENERATE("colour.png", "palette.png", "grey16.png", "colour.jpg",
                                    "progressive.jpg", "cmyk.jpg");
  CAPTURE(name);
  const Image image = decode_image(quarters_file(name), name);
  CHECK(image.width == 32);
  check_corners(image, {red, green, blue, light}, name.ends_with("png") ? 0 : 1);
}

TEST_CASE("what is transparent is white") {
  check_corners(decode_image(quarters_file("transparent.png"), "a.png"), {255, 255, 255, 255}, 0);
}

TEST_CASE("a JPEG is turned as its Exif data says") {
  const std::array<std::array<int, 4>, 8> corners{{{red, green, blue, light},
                                                   {green, red, light, blue},
                                                   {light, blue, green, red},
                                                   {blue, light, red, green},
                                                   {red, blue, green, light},
                                                   {blue, red, light, green},
                                                   {light, green, blue, red},
                                                   {green, light, red, blue}}};
  const int orientation = GENERATE(range(1, 9));
  std::string bytes = quarters_file("exif.jpg");
  bytes[bytes.find("\x01\x12") + 9] = static_cast<char>(orientation);
  const Image image = decode_image(bytes, "a.jpg");
  CHECK(image.width == (orientation < 5 ? 32 : 16));
  check_corners(image, corners[orientation - 1], 1);
}

TEST_CASE("Exif data is found behind any other segment") {
  const std::string segment =
      GENERATE("\xFF\xFE\0\7hello"s, "\xFF\xE1\0\7http:"s, "\xFF\xFF\xFF\xEC\0\2\xFF\xFE\0\3!"s);
  std::string bytes = quarters_file("exif.jpg");
  bytes[bytes.find("\x01\x12") + 9] = 6;
  check_corners(decode_image(bytes.insert(2, segment), "a.jpg"), {blue, red, light, green}, 1);
}

/// The PNG with a short chunk, given as its type and data, after its header.
std::string with_chunk(std::string png, const std::string& chunk) {
  const auto four_bytes = [](std::size_t number) {
    std::string bytes;
    for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
    return bytes;
  };
  boost::crc_32_type checksum;
  checksum.process_bytes(chunk.data(), chunk.size());
  return png.insert(33, four_bytes(chunk.size() - 4) + chunk + four_bytes(checksum.checksum()));
}

TEST_CASE("a PNG gives its stored levels, whatever its gamma") {
  const std::string name = GENERATE("colour.png", "palette.png", "grey16.png");
  for (const std::string& gamma : {"gAMA\0\x01\x86\xA0"s, "gAMA\0\0\xD9\x04"s}) {  // 1 and 1/1.8
    check_corners(decode_image(with_chunk(quarters_file(name), gamma), name),
                  {red, green, blue, light}, 0);
  }
}

TEST_CASE("a PNG is turned as its Exif data says") {
  const std::string exif = "eXIfMM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0"s;
  check_corners(decode_image(with_chunk(quarters_file("colour.png"), exif), "a.png"),
                {blue, red, light, green}, 0);
}

TEST_CASE("a written PNG reads back the same") {
  const Image image = draw_portrait(1, 1).image;
  CHECK(decode_image(encode_png(image), "a.png") == image);
}

TEST_CASE("a refusal names the file and the cause") {
  const auto [bytes, cause] = GENERATE(table<std::string, std::string>({
      {"GIF89a", "not a PGM, PPM, PNG or JPEG"},
      {"P5 4 4 255\nabc", "cut off: 4 x 4 pixels need 16 bytes, but 3"},
      {"P5 4 4", "cut off before the level of white"},
      {"P2 2 1 255 100     ", "cut off before a pixel"},
      {"P2 2 1 9 3 10", "a pixel is 10, but white is 9"},
      {"P5 -4 4 255\n", "expected the width, but found '-4'"},
      {"P5 4 4\n\x85\x86", "expected the level of white, but found binary data"},
      {"P5 0 4 255\n", "no pixels"},
      {"P5 1 1 0\na", "from 1 to 65535"},
      {"P5 4000000000 4000000000 255\n", "larger than the limit"},
      {"P5 9000 9000 255\n", "larger than the limit"},
  }));
  CHECK_THROWS_WITH(decode_image(bytes, "a.pgm"), mentions("a.pgm: ") && mentions(cause));
}

TEST_CASE("a JPEG that claims to be huge is refused for its size") {
  std::string bytes = quarters_file("colour.jpg");
  bytes.replace(bytes.find("\xFF\xC0") + 5, 4, "\xF0\x01\xF0\x01");
  CHECK_THROWS_WITH(decode_image(bytes, "a.jpg"), mentions("larger than the limit"));
}

TEST_CASE("a file that is cut off anywhere in its pixels is refused") {
  const std::string name = GENERATE("colour.png", "colour.jpg", "progressive.jpg");
  const std::string bytes = quarters_file(name);
  const std::size_t trailer = name.ends_with("png") ? 12 : 2;
  for (std::size_t size = 0; size < bytes.size() - trailer; ++size) {
    CHECK_THROWS_AS(decode_image(bytes.substr(0, size), name), InputError);
  }
}

TEST_CASE("a PNG with any byte changed is refused, or unharmed") {
  const std::string bytes = quarters_file("colour.png");
  const Image whole = decode_image(bytes, "a.png");
  for (std::size_t place = 0; place < bytes.size(); ++place) {
    std::string damaged = bytes;
    damaged[place] ^= 4;
    try {
      const Image decoded = decode_image(damaged, "a.png");
      CHECK(decoded == whole);
    } catch (const InputError& error) {
      CHECK_THAT(error.what(), mentions("a.png"));
    }
  }
}

}  // namespace
}  // namespace evocard::faces
