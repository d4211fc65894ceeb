#pragma once

#include <string_view>
#include <utility>

namespace evocard {

/// Owns a file descriptor. A negative number is none.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  explicit operator bool() const { return number_ >= 0; }
  [[nodiscard]] int number() const { return number_; }
  void close();

  /// Writes all the bytes and, to a file, waits until they are on the disk. If it returns false,
  /// errno has the cause.
  [[nodiscard]] bool write_durably(std::string_view bytes) const;

 private:
  int number_;
};

}  // namespace evocard
