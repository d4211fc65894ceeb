#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The few messages that ranks exchange. Only one thread at a time may call these. In a build
/// without MPI, `join` refuses, so the rest are never reached.
namespace evocard::network {

struct Place {
  int rank = 0;
  int ranks = 1;
};

/// The tasks [first, end).
struct Share {
  std::uint64_t first = 0;
  std::uint64_t end = 0;
};

struct Request {
  int rank;
  bool failed;  ///< One of its tasks threw, so nobody needs more.
};

Place join();
/// True if every rank came to its end in time. Then this rank has left.
bool leave(std::chrono::steady_clock::duration patience);
void abort_all(int status);

std::string broadcast_from_first(std::string bytes);
/// The bytes of all ranks, end to end in the order of the ranks.
std::string gather_everywhere(std::string_view bytes, int ranks);

void ask_first_rank(bool failed);
Share await_answer();
std::optional<Request> poll_request();
void answer(int rank, Share share);

}  // namespace evocard::network
