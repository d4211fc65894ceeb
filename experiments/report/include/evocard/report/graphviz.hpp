#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace evocard::report {

/// The graph as an <svg> element, for `ui.drawing`; nothing if Graphviz's `dot` is not on the PATH,
/// so that a page can do without the picture. Throws std::runtime_error if `dot` refuses the graph.
std::optional<std::string> svg_from_dot(std::string_view dot);

}  // namespace evocard::report
