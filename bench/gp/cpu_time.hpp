#pragma once

#include <ctime>

/// The seconds that this process has spent on a processor, which other programs do not distort.
inline double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }
