#pragma once

#include <concepts>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>

#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/tuple.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

namespace evocard {
namespace detail {

/// cereal claims pointers and containers of anything, and fails only once it is asked to save them.
template <class Value>
struct CerealCanSave : std::bool_constant<cereal::traits::is_output_serializable<
                           Value, cereal::PortableBinaryOutputArchive>::value> {};

template <class... Parts>
using CerealCanSaveAll = std::conjunction<CerealCanSave<std::remove_const_t<Parts>>...>;

template <class Value>
struct CerealCanSave<Value*> : std::false_type {};
template <class Value>
struct CerealCanSave<std::vector<Value>> : CerealCanSaveAll<Value> {};
template <class Value, std::size_t size>
struct CerealCanSave<std::array<Value, size>> : CerealCanSaveAll<Value> {};
template <class Value>
struct CerealCanSave<std::optional<Value>> : CerealCanSaveAll<Value> {};
template <class Key, class Value>
struct CerealCanSave<std::map<Key, Value>> : CerealCanSaveAll<Key, Value> {};
template <class First, class Second>
struct CerealCanSave<std::pair<First, Second>> : CerealCanSaveAll<First, Second> {};
template <class... Parts>
struct CerealCanSave<std::tuple<Parts...>> : CerealCanSaveAll<Parts...> {};
template <class... Kinds>
struct CerealCanSave<std::variant<Kinds...>> : CerealCanSaveAll<Kinds...> {};

}  // namespace detail

/// Numbers, strings, types with cereal's `serialize` or `save` and `load`, and the standard
/// containers of those. Containers that are not included above need their header from cereal.
template <class Value>
concept Serializable = std::default_initializable<Value> && detail::CerealCanSave<Value>::value;

/// The values in cereal's portable binary form.
std::string to_bytes(const auto&... values) {
  std::ostringstream bytes;
  cereal::PortableBinaryOutputArchive{bytes}(values...);
  return std::move(bytes).str();
}

/// The reverse of `to_bytes`. cereal allocates whatever length it reads, so the bytes must be
/// trusted or checked. Throws cereal::Exception if there are too few or too many.
void from_bytes(std::string_view bytes, auto&&... values) {
  std::istringstream stream{std::string(bytes)};
  cereal::PortableBinaryInputArchive{stream}(values...);
  if (stream.rdbuf()->in_avail() > 0) throw cereal::Exception("bytes are left over");
}

}  // namespace evocard
