#include <algorithm>

#include "codecs.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"

namespace evocard::faces {
namespace {

class NetpbmReader {
 public:
  explicit NetpbmReader(std::string_view bytes)
      : rest_(bytes.substr(2)),
        plain_(bytes[1] == '2' || bytes[1] == '3'),
        channels_(bytes[1] == '3' || bytes[1] == '6' ? 3 : 1) {}

  Image read() {
    const std::uint32_t width = number("the width");
    const std::uint32_t height = number("the height");
    check_image_size(width, height);
    white_ = number("the level of white");
    if (white_ == 0 || white_ > 65'535) {
      throw InputError("the level of white is {}, but must be from 1 to 65535", white_);
    }
    // A plain sample takes at least a separator and a digit.
    const std::size_t needed = std::size_t{width} * height * channels_ * (plain_ || wide() ? 2 : 1);
    if (!plain_) end_header(needed);
    if (rest_.size() < needed) {
      throw InputError("cut off: {} x {} pixels need {} bytes, but {} follow the header", width,
                       height, needed, rest_.size());
    }
    Image image(static_cast<int>(width), static_cast<int>(height));
    for (std::uint8_t& pixel : image.pixels) pixel = next_pixel();
    return image;
  }

 private:
  static bool is_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

  [[nodiscard]] bool wide() const { return white_ >= grey_levels; }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_until(auto is_end) {
    return take(std::ranges::find_if(rest_, is_end) - rest_.begin());
  }

  void skip_comment() {
    take_until([](char letter) { return letter == '\n' || letter == '\r'; });
  }

  std::uint32_t number(std::string_view what) {
    while (true) {
      take_until([](char letter) { return !is_space(letter); });
      if (!rest_.starts_with('#')) break;
      skip_comment();
    }
    const auto word = take_until([](char letter) { return is_space(letter) || letter == '#'; });
    if (word.empty()) throw InputError("cut off before {}", what);
    if (const auto value = parse_number<std::uint32_t>(word)) return *value;
    if (std::ranges::any_of(word, [](unsigned char byte) { return byte < ' ' || byte > '~'; })) {
      throw InputError("expected {}, but found binary data", what);
    }
    throw InputError("expected {}, but found '{}'", what, excerpt(word));
  }

  /// One white-space character ends the header, and the next byte is a pixel even if it looks like
  /// more. Some programs end it with CRLF, which the length gives away.
  void end_header(std::size_t raster_bytes) {
    if (rest_.starts_with('#')) skip_comment();
    take(rest_.starts_with("\r\n") && rest_.size() >= raster_bytes + 2 ? 2 : 1);
  }

  std::uint32_t raw_sample() {
    std::uint32_t value = 0;
    for (const char byte : take(wide() ? 2 : 1)) {
      value = value << 8 | static_cast<std::uint8_t>(byte);
    }
    return value;
  }

  std::uint8_t next_sample() {
    const std::uint32_t value = plain_ ? number("a pixel") : raw_sample();
    if (value > white_) throw InputError("a pixel is {}, but white is {}", value, white_);
    return static_cast<std::uint8_t>((value * (grey_levels - 1) + white_ / 2) / white_);
  }

  std::uint8_t next_pixel() {
    if (channels_ == 1) return next_sample();
    const Colour colour{next_sample(), next_sample(), next_sample()};
    return luma(colour.red, colour.green, colour.blue);
  }

  std::string_view rest_;
  bool plain_;
  int channels_;
  std::uint32_t white_ = 0;
};

}  // namespace

Image decode_netpbm(std::string_view bytes) { return NetpbmReader(bytes).read(); }

}  // namespace evocard::faces
