#pragma once

#include <string>
#include <vector>

#include <boost/crc.hpp>
#include <fmt/core.h>

namespace evocard::faces {

/// Stands for bulky data in a run's settings, so that the run resumes only with the same data.
template <class Element>
std::string fingerprint(const std::vector<Element>& data) {
  boost::crc_32_type checksum;
  checksum.process_bytes(data.data(), data.size() * sizeof(Element));
  return fmt::format("{:08x}", checksum.checksum());
}

}  // namespace evocard::faces
