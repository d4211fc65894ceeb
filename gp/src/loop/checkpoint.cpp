#include "loop/checkpoint.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <boost/crc.hpp>
#include <cereal/archives/portable_binary.hpp>

#include "evocard/support/error.hpp"
#include "trees/shape.hpp"

namespace evocard::gp {
namespace {

constexpr std::string_view checkpoint_heading = "evocard checkpoint\n";
constexpr std::uint32_t checkpoint_version = 2;  // Version 1 ends before the leaders.
constexpr std::size_t checksum_length = 8;

template <Genome G>
constexpr std::uint8_t genome_tag = std::same_as<G, BitString>    ? 0
                                    : std::same_as<G, RealVector> ? 1
                                                                  : 2;

std::string checksum(std::string_view bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return fmt::format("{:08x}", crc.checksum());
}

void require_sound(bool sound, std::string_view part) {
  if (!sound) throw InputError("the checkpoint is damaged: {} is not valid", part);
}

/// Passes each stored member of a value to `visit`. This is the format.
template <class Visit, class Value>
void visit_members(Visit& visit, Value& it) {
  using Type = std::remove_const_t<Value>;
  if constexpr (std::same_as<Type, Node>) {
    visit(it.op, it.arity, it.index, it.value);
  } else if constexpr (std::same_as<Type, Generation>) {
    visit(it.number, it.best_fitness, it.mean_fitness, it.best_size, it.mean_size, it.diversity,
          it.trials_played, it.trials_saved, it.cached, it.estimated, it.raced_out,
          it.rank_correlation);
  } else if constexpr (std::same_as<Type, Record>) {
    visit(it.key, it.behaviour, it.outcome.fitness, it.outcome.traits, it.trials, it.generation);
  } else if constexpr (requires { it.generation; }) {
    visit(it.genome, it.generation);
  } else if constexpr (requires { it.genome; }) {
    visit(it.genome, it.fitness, it.traits, it.assessed, it.complete, it.born, it.parent,
          it.variations);
  } else if constexpr (requires { it.second; }) {
    visit(it.first, it.second);
  } else {
    visit(it.settings, it.history, it.population, it.scores, it.best, it.lineage, it.league,
          it.archive, it.memory, it.model);
  }
}

class CheckpointWriter {
 public:
  explicit CheckpointWriter(std::ostream& stream) : archive_(stream) {}

  void operator()(const auto&... values) { (write(values), ...); }

 private:
  void write(const std::optional<double>& value) { (*this)(value.has_value(), value.value_or(0)); }

  template <class Value>
  void write(const Value& value) {
    if constexpr (std::is_scalar_v<Value>) {
      archive_(value);
    } else if constexpr (std::ranges::range<Value>) {
      write(static_cast<std::uint32_t>(value.size()));
      if constexpr (std::is_arithmetic_v<typename Value::value_type>) {
        archive_(cereal::binary_data(value.data(), std::span(value).size_bytes()));
      } else {
        for (const auto& element : value) write(element);
      }
    } else {
      visit_members(*this, value);
    }
  }

  cereal::PortableBinaryOutputArchive archive_;
};

/// cereal would allocate whatever length it reads. Here a container grows only by elements that
/// the file really holds.
class CheckpointReader {
 public:
  explicit CheckpointReader(std::istream& stream) : archive_(stream) {}

  void operator()(auto&... values) { (read(values), ...); }

 private:
  template <class Value>
  Value next() {
    Value value{};
    read(value);
    return value;
  }

  void read(bool& value) { value = next<std::uint8_t>() != 0; }

  void read(std::optional<double>& value) {
    const bool present = next<bool>();
    value = next<double>();
    if (!present) value.reset();
  }

  template <class Value>
  void read(Value& value) {
    if constexpr (std::is_scalar_v<Value>) {
      archive_(value);
    } else if constexpr (std::ranges::range<Value>) {
      for (auto left = next<std::uint32_t>(); left > 0; --left) {
        if constexpr (std::same_as<Value, Settings>) {
          value.insert(next<std::pair<std::string, std::string>>());
        } else {
          value.push_back(next<typename Value::value_type>());
        }
      }
    } else {
      visit_members(*this, value);
    }
  }

  cereal::PortableBinaryInputArchive archive_;
};

template <Genome G>
void check_genome(const G& genome) {
  if constexpr (std::same_as<G, Tree>) require_sound(is_well_formed(genome), "a tree");
  if constexpr (std::same_as<G, BitString>) {
    require_sound(std::ranges::all_of(genome, [](int bit) { return bit <= 1; }), "a bit string");
  }
}

template <Genome G>
void check_member(const Member<G>& member, std::ptrdiff_t possible_parents) {
  check_genome(member.genome);
  require_sound(member.parent >= no_parent && member.parent < possible_parents, "a parent");
  require_sound(std::isfinite(member.fitness), "a fitness");
}

template <Genome G>
void check_state(const State<G>& state) {
  const auto population = state.settings.find("population");
  require_sound(population != state.settings.end() && !state.population.empty() &&
                    population->second == std::to_string(state.population.size()) &&
                    state.scores.size() == state.population.size(),
                "the size of the population");
  require_sound(!state.history.empty(), "the history");
  for (const double score : state.scores) require_sound(!std::isnan(score), "a score");
  for (const Member<G>& member : state.population) check_member(member, std::ssize(state.lineage));
  check_member(state.best, std::ssize(state.lineage));
  for (std::ptrdiff_t i = 0; i < std::ssize(state.lineage); ++i) check_member(state.lineage[i], i);
  for (const G& genome : state.league) check_genome(genome);
  for (const Leader<G>& leader : state.leaders) {
    check_genome(leader.genome);
    require_sound(leader.generation > 0, "a leader");
  }
  for (const Record& record : state.memory) {
    require_sound(std::isfinite(record.outcome.fitness) && record.trials > 0 &&
                      std::isfinite(record.trials) && record.generation > 0,
                  "a remembered fitness");
  }
}

}  // namespace

std::string seal_checkpoint(std::string_view content) {
  return std::string(checkpoint_heading).append(content).append(checksum(content));
}

std::string_view unseal_checkpoint(std::string_view bytes) {
  if (!bytes.starts_with(checkpoint_heading)) throw InputError("not an evocard checkpoint");
  bytes.remove_prefix(checkpoint_heading.size());
  const auto content = bytes.substr(0, bytes.size() - std::min(bytes.size(), checksum_length));
  if (!bytes.ends_with(checksum(content))) {
    throw InputError("the checkpoint is damaged or cut off: its checksum is wrong");
  }
  return content;
}

template <Genome G>
std::string encode_checkpoint(const State<G>& state) {
  std::ostringstream content;
  CheckpointWriter{content}(checkpoint_version, genome_tag<G>, state, state.leaders);
  return seal_checkpoint(content.view());
}

template <Genome G>
State<G> decode_checkpoint(std::string_view bytes) {
  std::istringstream content{std::string(unseal_checkpoint(bytes))};
  State<G> state;
  try {
    CheckpointReader read(content);
    std::uint32_t version = 0;
    std::uint8_t tag = 0;
    read(version, tag);
    if (version == 0 || version > checkpoint_version) {
      throw InputError("the checkpoint has version {}; a later evocard may read it", version);
    }
    if (tag != genome_tag<G>) throw InputError("the checkpoint is of another problem");
    read(state);
    if (version >= 2) read(state.leaders);
  } catch (const cereal::Exception&) {
    require_sound(false, "a length");
  }
  check_state(state);
  return state;
}

template std::string encode_checkpoint(const State<BitString>&);
template std::string encode_checkpoint(const State<RealVector>&);
template std::string encode_checkpoint(const State<Tree>&);
template State<BitString> decode_checkpoint(std::string_view);
template State<RealVector> decode_checkpoint(std::string_view);
template State<Tree> decode_checkpoint(std::string_view);

}  // namespace evocard::gp
