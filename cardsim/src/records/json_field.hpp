#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "evocard/support/error.hpp"

namespace evocard::cardsim::detail {

/// A place in a JSON document, which names itself when it does not hold what is asked for.
/// It points to its parent, so it must not outlive it.
class Field {
 public:
  explicit Field(const nlohmann::json& root) : value_(&root) {}

  /// A key that is missing or null gives a field that is not there.
  Field operator[](const char* key) const {
    if (!there() || !value_->is_object()) fail("an object");
    const auto found = value_->find(key);
    return {found == value_->end() ? nullptr : &*found, this, key, 0};
  }
  [[nodiscard]] bool there() const { return value_ != nullptr && !value_->is_null(); }

  [[nodiscard]] bool is_text() const { return there() && value_->is_string(); }

  [[nodiscard]] std::vector<std::string> keys() const {
    if (!there() || !value_->is_object()) fail("an object");
    std::vector<std::string> found;
    found.reserve(value_->size());
    for (const auto& item : value_->items()) found.push_back(item.key());
    return found;
  }

  [[nodiscard]] int number(int low, int high) const {
    if (!there() || !value_->is_number()) fail("a whole number");
    const auto number = value_->get<double>();
    if (number < low || number > high || number != static_cast<int>(number))
      fail(fmt::format("a whole number from {} to {}", low, high));
    return static_cast<int>(number);
  }
  [[nodiscard]] int number_or_zero(int low, int high) const {
    return there() ? number(low, high) : 0;
  }

  [[nodiscard]] bool flag() const {
    if (there() && !value_->is_boolean()) fail("true or false");
    return there() && value_->get<bool>();
  }

  [[nodiscard]] std::string text() const {
    if (!there() || !value_->is_string()) fail("a string");
    return value_->get<std::string>();
  }

  /// What `read` makes of each element. A list that is not there is empty.
  template <class Read>
  [[nodiscard]] auto list(std::size_t longest, Read read) const {
    std::vector<std::invoke_result_t<Read, Field>> items;
    if (!there()) return items;
    if (!value_->is_array() || value_->size() > longest)
      fail(fmt::format("a list of at most {}", longest));
    items.reserve(value_->size());
    for (const nlohmann::json& item : *value_)
      items.push_back(std::invoke(read, Field(&item, this, nullptr, items.size())));
    return items;
  }
  [[nodiscard]] std::vector<std::string> texts(std::size_t longest) const {
    return list(longest, &Field::text);
  }

  [[noreturn]] void fail(std::string_view wanted) const {
    throw InputError("{}: {}expected {}", parent_ == nullptr ? "at the top" : path(),
                     there() ? "" : "missing; ", wanted);
  }

 private:
  Field(const nlohmann::json* value, const Field* parent, const char* key, std::size_t index)
      : value_(value), parent_(parent), key_(key), index_(index) {}

  [[nodiscard]] std::string path() const {
    if (parent_ == nullptr) return "";
    const std::string above = parent_->path();
    if (key_ == nullptr) return fmt::format("{}[{}]", above, index_);
    return above.empty() ? key_ : above + "." + key_;
  }

  const nlohmann::json* value_;
  const Field* parent_ = nullptr;
  const char* key_ = nullptr;
  std::size_t index_ = 0;
};

}  // namespace evocard::cardsim::detail

namespace evocard::cardsim {
struct Position;
Position read_position(const detail::Field& field);
}  // namespace evocard::cardsim
