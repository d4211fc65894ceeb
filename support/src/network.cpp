#include "network.hpp"

#include <limits>
#include <thread>

#include "evocard/support/error.hpp"

#ifdef EVOCARD_WITH_MPI
#include <mpi.h>

// MPI ends the whole job on an error, so no call here has a result to check.
namespace evocard::network {
namespace {

/// Ranks may come to their end while others are in a collective call, so that has its own channel.
MPI_Comm farewells = MPI_COMM_NULL;

int message_length(std::uint64_t bytes) {
  if (bytes > std::numeric_limits<int>::max()) {
    throw InputError("more than 2 GiB of results cannot pass between ranks at once");
  }
  return static_cast<int>(bytes);
}

}  // namespace

Place join() {
  int threading = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &threading);
  if (threading < MPI_THREAD_SERIALIZED)
    throw InputError("this MPI library does not allow threads");
  MPI_Comm_dup(MPI_COMM_WORLD, &farewells);
  Place place;
  MPI_Comm_rank(MPI_COMM_WORLD, &place.rank);
  MPI_Comm_size(MPI_COMM_WORLD, &place.ranks);
  return place;
}

bool leave(std::chrono::steady_clock::duration patience) {
  const auto start = std::chrono::steady_clock::now();
  MPI_Request all_here = MPI_REQUEST_NULL;
  MPI_Ibarrier(farewells, &all_here);
  for (int done = 0; done == 0; MPI_Test(&all_here, &done, MPI_STATUS_IGNORE)) {
    if (std::chrono::steady_clock::now() - start > patience) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  MPI_Finalize();
  return true;
}

void abort_all(int status) { MPI_Abort(MPI_COMM_WORLD, status); }

std::string broadcast_from_first(std::string bytes) {
  std::uint64_t size = bytes.size();
  MPI_Bcast(&size, 1, MPI_UINT64_T, 0, MPI_COMM_WORLD);
  bytes.resize(size);
  MPI_Bcast(bytes.data(), message_length(size), MPI_CHAR, 0, MPI_COMM_WORLD);
  return bytes;
}

std::string gather_everywhere(std::string_view bytes, int ranks) {
  const std::uint64_t own_size = bytes.size();
  std::vector<std::uint64_t> sizes(ranks);
  MPI_Allgather(&own_size, 1, MPI_UINT64_T, sizes.data(), 1, MPI_UINT64_T, MPI_COMM_WORLD);
  std::vector<int> lengths;
  std::vector<int> offsets;
  std::uint64_t total = 0;
  for (const std::uint64_t size : sizes) {
    lengths.push_back(message_length(size));
    offsets.push_back(message_length(total));
    total += size;
  }
  std::string all(message_length(total), '\0');
  MPI_Allgatherv(bytes.data(), message_length(own_size), MPI_CHAR, all.data(), lengths.data(),
                 offsets.data(), MPI_CHAR, MPI_COMM_WORLD);
  return all;
}

void ask_first_rank(bool failed) { MPI_Send(&failed, 1, MPI_BYTE, 0, 0, MPI_COMM_WORLD); }

Share await_answer() {
  Share share;
  MPI_Recv(&share, sizeof share, MPI_BYTE, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return share;
}

std::optional<Request> poll_request() {
  int waiting = 0;
  MPI_Status status;
  // Open MPI's first probe only takes a message in, and the second sees it.
  for (int probe = 0; probe < 2 && waiting == 0; ++probe) {
    MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &waiting, &status);
  }
  if (waiting == 0) return std::nullopt;
  Request request{status.MPI_SOURCE, false};
  MPI_Recv(&request.failed, 1, MPI_BYTE, request.rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return request;
}

void answer(int rank, Share share) {
  MPI_Send(&share, sizeof share, MPI_BYTE, rank, 0, MPI_COMM_WORLD);
}

}  // namespace evocard::network

#else

namespace evocard::network {

Place join() { throw InputError("this evocard was built without MPI; run it without mpirun"); }
bool leave(std::chrono::steady_clock::duration /*patience*/) { return true; }
void abort_all(int /*status*/) {}
std::string broadcast_from_first(std::string bytes) { return bytes; }
std::string gather_everywhere(std::string_view bytes, int /*ranks*/) { return std::string(bytes); }
void ask_first_rank(bool /*failed*/) {}
Share await_answer() { return {}; }
std::optional<Request> poll_request() { return std::nullopt; }
void answer(int /*rank*/, Share /*share*/) {}

}  // namespace evocard::network

#endif
