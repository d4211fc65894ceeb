#pragma once

#include <cstring>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "evocard/gp/detail/objective.hpp"
#include "loop/approximation.hpp"

namespace evocard::gp {

/// A hash that checkpoints store, so it is the same in every build.
template <class Element>
std::uint64_t content_hash(const std::vector<Element>& elements) {
  const auto bytes = std::as_bytes(std::span(elements));
  std::uint64_t hash = scramble(bytes.size() + 1);
  std::size_t at = 0;
  for (std::uint64_t word = 0; at + sizeof word <= bytes.size(); at += sizeof word) {
    std::memcpy(&word, &bytes[at], sizeof word);
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  for (; at < bytes.size(); ++at) hash = scramble(hash) + std::to_integer<unsigned>(bytes[at]);
  return scramble(hash);
}

/// Gives the members of one generation their fitness.
template <Genome G>
class Assessor {
 public:
  Assessor(const detail::Objective<G>& objective, const Judge& judge, std::span<const G> league)
      : objective_(objective), judge_(judge), league_(league) {}

  /// Assesses those that need it. Returns the keys of all.
  std::vector<std::uint64_t> assess(std::span<Member<G>> members) const {
    std::vector<Fingerprint> all = fingerprints(members);
    std::vector<std::uint64_t> keys;
    std::vector<Member<G>*> waiting;
    std::vector<Fingerprint> prints;
    keys.reserve(members.size());
    waiting.reserve(members.size());
    prints.reserve(members.size());
    for (std::size_t i = 0; i < members.size(); ++i) {
      keys.push_back(all[i].key);
      // A noisy fitness is worth measuring again.
      if (members[i].assessed && !objective_.trial) continue;
      waiting.push_back(&members[i]);
      prints.push_back(std::move(all[i]));
    }
    std::vector<Verdict> verdicts = judge(waiting, prints);
    for (std::size_t i = 0; i < waiting.size(); ++i) {
      waiting[i]->fitness = verdicts[i].outcome.fitness;
      waiting[i]->traits = std::move(verdicts[i].outcome.traits);
      waiting[i]->assessed = true;
      waiting[i]->complete = verdicts[i].complete;
    }
    return keys;
  }

  [[nodiscard]] std::vector<Fingerprint> fingerprints(std::span<const Member<G>> members) const {
    const bool by_behaviour = objective_.trial && objective_.behaviour;
    const auto key_of = [&](std::size_t i) {
      const G& genome = members[i].genome;
      return objective_.simplified ? content_hash(objective_.simplified(genome))
                                   : content_hash(genome);
    };
    std::vector<Fingerprint> prints(members.size());
    if (by_behaviour) {
      // Trees that simplify alike also behave alike, so this key covers both.
      const std::vector<const Behaviour*> behaviours = probe(members);
      for (std::size_t i = 0; i < members.size(); ++i) {
        const Behaviour& behaviour = *behaviours[i];
        prints[i] = {behaviour.empty() ? key_of(i) : content_hash(behaviour), behaviour};
      }
    } else if (objective_.simplified) {
      const auto keys = judge_.executor.map(members.size(), key_of);
      for (std::size_t i = 0; i < members.size(); ++i) prints[i].key = keys[i];
    } else {
      for (std::size_t i = 0; i < members.size(); ++i) prints[i].key = key_of(i);
    }
    return prints;
  }

  [[nodiscard]] bool can_forecast() const {
    return objective_.trial && objective_.behaviour && judge_.options.approximation.estimate;
  }

  /// Comparable merits of members that have played no trial.
  [[nodiscard]] std::vector<double> forecast(std::span<const Member<G>> members) const {
    std::vector<double> merits = judge_.forecast(fingerprints(members));
    merits.resize(members.size());
    for (std::size_t i = 0; i < members.size(); ++i) merits[i] -= handicap(members[i]);
    return merits;
  }

  [[nodiscard]] double handicap(const Member<G>& member) const {
    return judge_.options.parsimony * static_cast<double>(member.genome.size());
  }

  [[nodiscard]] double merit(const Member<G>& member) const {
    return member.fitness - handicap(member);
  }

 private:
  /// Each member's behaviour, which lives in `probed_`.
  [[nodiscard]] std::vector<const Behaviour*> probe(std::span<const Member<G>> members) const {
    std::vector<const Behaviour*> behaviours;
    std::vector<std::pair<const G*, Behaviour*>> unknown;
    for (const Member<G>& member : members) {
      const auto [entry, is_new] = probed_.try_emplace(content_hash(member.genome));
      behaviours.push_back(&entry->second);
      if (is_new) unknown.emplace_back(&member.genome, &entry->second);
    }
    auto found = judge_.executor.map(
        unknown.size(), [&](std::size_t i) { return objective_.behaviour(*unknown[i].first); });
    for (std::size_t i = 0; i < unknown.size(); ++i) *unknown[i].second = std::move(found[i]);
    return behaviours;
  }

  [[nodiscard]] std::vector<Verdict> judge(const std::vector<Member<G>*>& members,
                                           std::span<const Fingerprint> prints) const {
    if (members.empty()) return {};
    if (!objective_.trial) {
      return judge_.exactly(prints,
                            [&](std::size_t i) { return objective_.fitness(members[i]->genome); });
    }
    std::vector<double> handicaps;
    handicaps.reserve(members.size());
    for (const Member<G>* member : members) handicaps.push_back(handicap(*member));
    const Seed seed = stream_seed(judge_.options, Stream::trials, judge_.row.number);
    const std::int64_t earlier = std::int64_t{judge_.row.number - 1} * judge_.options.trials;
    return judge_.by_trials(prints, handicaps, [&](std::size_t i, int trial) {
      return objective_.trial(members[i]->genome,
                              {trial, derive_seed(seed, trial), league_, earlier + trial});
    });
  }

  const detail::Objective<G>& objective_;
  Judge judge_;
  std::span<const G> league_;
  /// By the hash of the genome, so that a child that was screened is not probed again.
  mutable std::unordered_map<std::uint64_t, Behaviour> probed_;
};

}  // namespace evocard::gp
