#include "evocard/faces/eye_labels.hpp"

#include <array>
#include <optional>

#include <boost/tokenizer.hpp>
#include <fmt/format.h>

#include "evocard/faces/image_file.hpp"
#include "evocard/support/error.hpp"
#include "evocard/support/text.hpp"

namespace evocard::faces {
namespace {

constexpr std::array<std::string_view, 5> label_columns{"file", "left_eye_x", "left_eye_y",
                                                        "right_eye_x", "right_eye_y"};

struct TableLayout {
  char separator = ',';
  /// Where each of `label_columns` is.
  std::array<std::size_t, label_columns.size()> places{};
};

std::vector<std::string> fields_of(std::string_view line, char separator) {
  using Separator = boost::escaped_list_separator<char>;
  std::vector<std::string> fields;
  for (const std::string& field : boost::tokenizer<Separator, std::string_view::iterator>(
           line, Separator("", std::string(1, separator), "\""))) {
    fields.emplace_back(trim(field));
  }
  return fields;
}

std::optional<TableLayout> layout_of(std::string_view line) {
  std::string heading = lower_case(line);
  if (heading.find("eye") == std::string::npos) return std::nullopt;
  for (const char separator : {',', ';', '\t', '|'}) {
    std::vector<std::string> names = fields_of(heading, separator);
    for (std::string& name : names) std::ranges::replace(name, ' ', '_');
    TableLayout layout{separator};
    std::ranges::transform(label_columns, layout.places.begin(), [&](std::string_view column) {
      return std::ranges::find(names, column) - names.begin();
    });
    if (std::ranges::max(layout.places) < names.size()) return layout;
  }
  return std::nullopt;
}

EyeLabel label_of(const std::vector<std::string>& fields, const TableLayout& layout) {
  const auto field = [&](std::size_t column) {
    const std::size_t place = layout.places[column];
    if (place < fields.size() && !fields[place].empty()) return fields[place];
    throw InputError("{} is missing", label_columns[column]);
  };
  const auto coordinate = [&](std::size_t column) {
    std::string text = field(column);
    // A comma is a decimal one, except that "1,234" may be either unless semicolons part the cells.
    if (layout.separator == ';' || text.size() - text.find(',') != 4)
      std::ranges::replace(text, ',', '.');
    const auto value = parse_number<double>(text);
    if (value && *value >= 0 && *value <= max_image_side) return *value;
    throw InputError("{} is '{}', not a number from 0 to {} such as 12.5", label_columns[column],
                     excerpt(field(column)), max_image_side);
  };
  EyeLabel label{field(0),
                 Pose::from_eyes({coordinate(1), coordinate(2)}, {coordinate(3), coordinate(4)})};
  if (label.face.eye_distance() < 1) throw InputError("both eyes are in the same place");
  return label;
}

}  // namespace

std::vector<EyeLabel> parse_eye_labels(std::string_view text, std::string_view name) {
  std::optional<TableLayout> layout;
  std::vector<EyeLabel> labels;
  int number = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    if (line.find_first_not_of(" \t,;|\"") == std::string_view::npos) continue;
    if (!layout) {
      layout = layout_of(line);
      continue;
    }
    try {
      labels.push_back(label_of(fields_of(line, layout->separator), *layout));
    } catch (const InputError& cause) {
      throw InputError("{}:{}: {}", name, number, cause.what());
    }
  }
  if (!layout) throw InputError("{}: no line names {}", name, fmt::join(label_columns, ","));
  if (labels.empty()) throw InputError("{}: no rows below the column names", name);
  return labels;
}

std::vector<EyeLabel> read_eye_labels(const std::filesystem::path& path) {
  std::vector<EyeLabel> labels = parse_eye_labels(read_text(path, 4 * mebibyte), path.string());
  for (EyeLabel& label : labels) label.file = path.parent_path() / label.file;
  return labels;
}

}  // namespace evocard::faces
