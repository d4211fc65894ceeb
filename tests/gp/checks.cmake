# Some tests reach parts that no public header shows.
target_include_directories(test_gp PRIVATE ${PROJECT_SOURCE_DIR}/gp/src)

# These run whole benchmarks, with the strategies' templates compiled into them.
set_source_files_properties(gp/benchmarks_test.cpp PROPERTIES COMPILE_OPTIONS -O2)

get_property(uses_mpi GLOBAL PROPERTY EVOCARD_USES_MPI)
if(uses_mpi)
  target_compile_definitions(test_gp PRIVATE EVOCARD_MPIRUN="${MPIEXEC_EXECUTABLE}")
endif()

# The flags that evolving commands share are tried on the quickest of them.
if(TARGET evocard::maze)
  target_compile_definitions(test_gp PRIVATE EVOCARD_WITH_MAZE)
  add_dependencies(test_gp evocard)
endif()

# A problem whose fitness is not const must be refused at the concept, by the requirement's name.
add_test(NAME wrong_problem
  COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -x c++
          -I${PROJECT_SOURCE_DIR}/gp/include -I${PROJECT_SOURCE_DIR}/support/include
          ${CMAKE_CURRENT_LIST_DIR}/data/wrong_problem.txt)
set_tests_properties(wrong_problem PROPERTIES
  PASS_REGULAR_EXPRESSION "no matching function for call to .*evolve.*HasFitness")
