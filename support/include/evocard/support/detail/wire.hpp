#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

/// Results as bytes, to pass between ranks. All ranks run one program, so the bytes are trusted.
namespace evocard::wire {

template <class Value>
inline constexpr bool can_pack = std::is_trivially_copyable_v<Value> && !std::is_pointer_v<Value>;
template <>
inline constexpr bool can_pack<std::string> = true;
template <class Element>
inline constexpr bool can_pack<std::vector<Element>> =
    can_pack<Element> && !std::is_same_v<Element, bool>;

template <class... Parts>
inline constexpr bool can_pack<std::tuple<Parts...>> =
    std::conjunction_v<std::bool_constant<can_pack<Parts>>...>;
template <class First, class Second>
inline constexpr bool can_pack<std::pair<First, Second>> = can_pack<std::tuple<First, Second>>;

template <class Value>
void pack(const Value& value, std::string& bytes) {
  if constexpr (std::is_trivially_copyable_v<Value>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (requires { value.size(); }) {
    pack(value.size(), bytes);
    for (const auto& element : value) pack(element, bytes);
  } else {
    std::apply([&](const auto&... parts) { (pack(parts, bytes), ...); }, value);
  }
}

/// Takes one value off the front of `bytes`.
template <class Value>
void unpack(std::string_view& bytes, Value& value) {
  if constexpr (std::is_trivially_copyable_v<Value>) {
    std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
    bytes.remove_prefix(sizeof value);
  } else if constexpr (requires { value.size(); }) {
    std::size_t size = 0;
    unpack(bytes, size);
    value.resize(size);
    for (auto& element : value) unpack(bytes, element);
  } else {
    std::apply([&](auto&... parts) { (unpack(bytes, parts), ...); }, value);
  }
}

}  // namespace evocard::wire
