#pragma once

#include <concepts>

// For std::visit. No visitor here accepts any type whatever, so that a new alternative does not
// compile until every visitor says what it does with it.
namespace evocard::cardsim::detail {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// Lets one case of a visitor serve the alternatives that it lists.
template <class T, class... Listed>
concept OneOf = (std::same_as<T, Listed> || ...);

}  // namespace evocard::cardsim::detail
