evocard_library(support PUBLIC cereal::cereal fmt::fmt PRIVATE $<BUILD_INTERFACE:Boost::headers> TBB::tbb)
target_compile_definitions(evocard_support PRIVATE EVOCARD_VERSION="${PROJECT_VERSION}")

option(EVOCARD_WITH_MPI "Spread work over the ranks of mpirun, if MPI is installed" ON)
if(EVOCARD_WITH_MPI)
  set(MPI_CXX_SKIP_MPICXX ON CACHE BOOL "Only MPI's C interface is used")
  find_package(MPI COMPONENTS CXX)
endif()
if(EVOCARD_WITH_MPI AND MPI_CXX_FOUND)
  target_link_libraries(evocard_support PRIVATE MPI::MPI_CXX)
  target_compile_definitions(evocard_support PRIVATE EVOCARD_WITH_MPI)
  set_property(GLOBAL PROPERTY EVOCARD_USES_MPI ON)
endif()

if(CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize=thread")
  set_source_files_properties(src/executor.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS EVOCARD_TSAN)
endif()
