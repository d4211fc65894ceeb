cmake_minimum_required(VERSION 3.25)
project(evocard_examples LANGUAGES CXX)

set(EVOCARD_GIT "" CACHE STRING "A git URL to build evocard from, in place of an installed one")
if(EVOCARD_GIT)
  include(FetchContent)
  FetchContent_Declare(evocard GIT_REPOSITORY ${EVOCARD_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(evocard)
else()
  find_package(evocard 0.1 REQUIRED)
endif()

add_executable(regression regression.cpp)
target_link_libraries(regression PRIVATE evocard::gp)

add_executable(nim nim.cpp)
target_link_libraries(nim PRIVATE evocard::mcts)

enable_testing()
add_test(NAME regression COMMAND regression)
add_test(NAME nim COMMAND nim)
