#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace evocard {

/// Joins the other ranks, if mpirun or srun started this program; otherwise it does nothing and
/// costs nothing. Make one at the top of main. Every rank then runs the whole program, and they
/// share the tasks of each Executor::map. Only the first rank prints and writes files.
class Cluster {
 public:
  Cluster();
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;
  ~Cluster();

  /// Prints why the program is about to end with `status`, once if all ranks fail. A rank that
  /// fails alone ends the others, which would wait for it for ever.
  void report_failure(std::string_view message, int status);

 private:
  bool joined_ = false;
};

/// Runs `action` on the first rank alone, and gives every rank its result or its exception. It is
/// for what ranks might see differently: a file that is being written, a clock, a signal.
std::string on_first_rank(const std::function<std::string()>& action);

}  // namespace evocard
