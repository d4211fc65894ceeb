#include <sstream>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphviz.hpp>

#include "evocard/gp/tree_io.hpp"
#include "trees/shape.hpp"

namespace evocard::gp {

std::string dot_label(std::string_view text) {
  std::string label = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') label += '\\';
    label += letter;
    if (letter == '&') label += "amp;";
  }
  return label + '"';
}

std::string to_dot(const PrimitiveSet& primitives, const Tree& tree) {
  boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS> graph(tree.size());
  for (std::size_t node = 0; node < tree.size(); ++node) {
    for (const std::size_t argument : argument_roots(tree, node)) add_edge(node, argument, graph);
  }
  const auto write_node = [&](std::ostream& out, std::size_t node) {
    out << " [label=" << dot_label(primitives.name(tree[node]))
        << (tree[node].arity == 0 ? ", shape=box]" : "]");
  };
  const auto write_style = [](std::ostream& out) {
    out << "ordering=out;\nnode [fontname=\"sans-serif\"];\nedge [arrowhead=none];\n";
  };
  std::ostringstream dot;
  boost::write_graphviz(dot, graph, write_node, boost::default_writer(), write_style);
  return dot.str();
}

}  // namespace evocard::gp
