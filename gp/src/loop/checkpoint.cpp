#include "evocard/gp/detail/checkpoint.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <sstream>

#include <cereal/archives/portable_binary.hpp>

#include "evocard/support/error.hpp"
#include "evocard/support/seal.hpp"
#include "trees/shape.hpp"

namespace evocard::gp::detail {
namespace {

constexpr std::string_view checkpoint_heading = "evocard checkpoint\n";
// Version 1 lacks the leaders, and version 2 the objectives.
constexpr std::uint32_t checkpoint_version = 3;

static_assert(std::endian::native == std::endian::little, "flat genomes are stored as in memory");

/// A genome's length is stored in genes of this many bytes.
std::size_t gene_size(GenomeKind kind) {
  switch (kind) {
    case GenomeKind::reals: return sizeof(double);
    case GenomeKind::tree: return sizeof(Node);
    case GenomeKind::integers:
    case GenomeKind::permutation: return sizeof(std::uint32_t);
    case GenomeKind::bits:
    case GenomeKind::other: break;
  }
  return 1;
}

void require_sound(bool sound, std::string_view part) {
  if (!sound) throw InputError("the checkpoint is damaged: {} is not valid", part);
}

/// Passes each stored member of a value to `visit`. This is the format.
template <class Visit, class Value>
void visit_members(Visit& visit, Value& it) {
  using Type = std::remove_const_t<Value>;
  if constexpr (std::same_as<Type, Generation>) {
    visit(it.number, it.best_fitness, it.mean_fitness, it.best_size, it.mean_size, it.diversity,
          it.trials_played, it.trials_saved, it.cached, it.estimated, it.raced_out,
          it.rank_correlation);
  } else if constexpr (std::same_as<Type, Outcome>) {
    visit(it.fitness, it.traits);
    if (visit.version >= 3) {
      visit(it.objectives, it.provisional);
    }
  } else if constexpr (std::same_as<Type, CacheEntry>) {
    visit(it.key, it.behaviour, it.outcome, it.trials, it.generation);
  } else if constexpr (std::same_as<Type, Leader<SavedGenome>>) {
    visit(it.genome, it.generation);
  } else if constexpr (std::same_as<Type, SavedIndividual>) {
    visit(it.genome, it.outcome);
    if constexpr (!std::is_const_v<Value>) {
      // These had two flags: evaluated, and evaluated in full.
      if (visit.version < 3)
        it.outcome.provisional = !visit.template next<std::pair<bool, bool>>().second;
    }
    visit(it.born, it.parent, it.variations);
  } else if constexpr (std::same_as<Type, Checkpoint>) {
    visit(it.run.settings, it.run.history, it.population, it.scores, it.best, it.lineage,
          it.run.league, it.archive, it.run.cache, it.model);
    if (visit.version >= 2) visit(it.run.leaders);
  } else {
    visit(it.first, it.second);
  }
}

class CheckpointWriter {
 public:
  static constexpr std::uint32_t version = checkpoint_version;

  CheckpointWriter(std::ostream& stream, GenomeKind kind)
      : archive_(stream), gene_size_(gene_size(kind)) {
    archive_(version, kind);
  }

  void operator()(const auto&... values) { (write(values), ...); }

 private:
  void write(const std::optional<double>& value) { (*this)(value.has_value(), value.value_or(0)); }

  void write(const SavedGenome& genome) {
    write(static_cast<std::uint32_t>(genome.bytes.size() / gene_size_));
    archive_(cereal::binary_data(genome.bytes.data(), genome.bytes.size()));
  }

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
  std::size_t gene_size_;
};

/// cereal would allocate whatever length it reads. Here a container grows only by elements that
/// the file really holds.
class CheckpointReader {
 public:
  explicit CheckpointReader(std::istream& stream) : archive_(stream) {
    read(version);
    if (version == 0 || version > checkpoint_version) {
      throw InputError("the checkpoint has version {}; a later evocard may read it", version);
    }
    read(kind_);
  }

  [[nodiscard]] GenomeKind kind() const { return kind_; }

  void operator()(auto&... values) { (read(values), ...); }

  template <class Value>
  Value next() {
    Value value{};
    read(value);
    return value;
  }

  std::uint32_t version = 0;

 private:
  void read(SavedGenome& genome) {
    std::array<char, 4096> block{};
    for (std::size_t left = next<std::uint32_t>() * gene_size(kind_); left > 0;) {
      const std::size_t size = std::min(left, block.size());
      archive_(cereal::binary_data(block.data(), size));
      genome.bytes.append(block.data(), size);
      left -= size;
    }
    if (kind_ == GenomeKind::tree) {
      require_sound(is_well_formed(genome_from_bytes<Tree>(genome.bytes)), "a tree");
    } else if (kind_ == GenomeKind::bits) {
      const auto is_bit = [](char byte) { return byte == 0 || byte == 1; };
      require_sound(std::ranges::all_of(genome.bytes, is_bit), "a bit string");
    }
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
  GenomeKind kind_ = GenomeKind::other;
};

/// Earlier versions did not limit traits, so those are limited now.
void check_outcome(Outcome& outcome) {
  const auto is_finite = [](double value) { return std::isfinite(value); };
  require_sound(is_finite(outcome.fitness) && std::ranges::all_of(outcome.objectives, is_finite),
                "a fitness");
  for (double& trait : outcome.traits) trait = made_finite(trait);
}

void check_individual(SavedIndividual& individual, std::ptrdiff_t possible_parents) {
  require_sound(individual.parent >= no_parent && individual.parent < possible_parents, "a parent");
  check_outcome(individual.outcome);
}

void check_checkpoint(Checkpoint& saved) {
  require_sound(!saved.population.empty(), "the size of the population");
  require_sound(!saved.run.history.empty(), "the history");
  for (const double score : saved.scores) require_sound(!std::isnan(score), "a score");
  for (SavedIndividual& one : saved.population) check_individual(one, std::ssize(saved.lineage));
  check_individual(saved.best, std::ssize(saved.lineage));
  for (std::ptrdiff_t i = 0; i < std::ssize(saved.lineage); ++i)
    check_individual(saved.lineage[i], i);
  for (const auto& leader : saved.run.leaders) require_sound(leader.generation > 0, "a leader");
  for (CacheEntry& entry : saved.run.cache) {
    check_outcome(entry.outcome);
    require_sound(entry.trials > 0 && std::isfinite(entry.trials) && entry.generation > 0,
                  "a remembered fitness");
  }
}

}  // namespace

std::string seal_checkpoint(std::string_view content) { return seal(checkpoint_heading, content); }

std::string_view unseal_checkpoint(std::string_view bytes) {
  return unseal(checkpoint_heading, bytes);
}

std::string encode_checkpoint(const Checkpoint& checkpoint) {
  std::ostringstream content;
  CheckpointWriter{content, checkpoint.kind}(checkpoint);
  return seal_checkpoint(content.view());
}

Checkpoint decode_checkpoint(std::string_view bytes, GenomeKind kind,
                             std::optional<GenomeKind> former) {
  std::istringstream content{std::string(unseal_checkpoint(bytes))};
  Checkpoint checkpoint;
  try {
    CheckpointReader read(content);
    checkpoint.kind = read.kind();
    if (checkpoint.kind != kind && checkpoint.kind != former)
      throw InputError("the checkpoint is of another problem");
    read(checkpoint);
  } catch (const cereal::Exception&) {
    require_sound(false, "a length");
  }
  check_checkpoint(checkpoint);
  return checkpoint;
}

}  // namespace evocard::gp::detail
