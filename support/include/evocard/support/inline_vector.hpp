#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <type_traits>

namespace evocard {

/// A short list that never allocates and, unlike Boost's static_vector, is trivially copyable.
/// Elements past the end are left uninitialised, so making one costs a single store. Nothing is
/// checked: an index must be in range, and a list that grows must not be full.
template <class T, int Capacity,
          class Size = std::conditional_t<Capacity<256, std::uint8_t, int>> class InlineVector {
 public:
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool full() const { return size_ == Capacity; }

  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  [[nodiscard]] const T* begin() const { return items_.data(); }
  [[nodiscard]] const T* end() const { return items_.data() + size_; }
  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }
  T& back() { return items_[size_ - 1]; }

  void clear() { size_ = 0; }
  void resize(int size) { size_ = static_cast<Size>(size); }
  T pop_back() { return items_[--size_]; }
  /// Forgets the elements that were removed.
  void wipe_spare() { std::fill(end(), items_.data() + Capacity, T{}); }

  void push_back(const T& item) {
    assert(!full());
    items_[size_++] = item;
  }

  void insert(int index, const T& item) {
    push_back(item);
    std::rotate(begin() + index, end() - 1, end());
  }

  T take(int index) {
    const T item = items_[index];
    std::copy(begin() + index + 1, end(), begin() + index);
    --size_;
    return item;
  }

  /// Keeps the order. With one call of `is_unwanted`, unlike std::remove_if, compilers inline it.
  void erase_if(auto is_unwanted) {
    T* kept = begin();
    for (const T item : *this) {
      if (!is_unwanted(item)) *kept++ = item;
    }
    resize(static_cast<int>(kept - begin()));
  }

  bool operator==(const InlineVector& rhs) const { return std::ranges::equal(*this, rhs); }

 private:
  Size size_ = 0;
  std::array<T, Capacity> items_;
};

}  // namespace evocard
