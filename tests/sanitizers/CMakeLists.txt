# The checkpoint, image and config readers under AddressSanitizer. The last two are compiled from their
# own few sources, because the whole of faces and of the program would take minutes to build again.
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize=address" OR NOT TARGET evocard::faces)
  return()
endif()
find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)

set(faces ${PROJECT_SOURCE_DIR}/experiments/faces)
set(image_sources image_file.cpp jpeg.cpp netpbm.cpp orientation.cpp png.cpp brush.cpp drawing.cpp)
list(TRANSFORM image_sources PREPEND ${faces}/src/)
add_library(evocard_readers OBJECT ${image_sources} ${PROJECT_SOURCE_DIR}/cli/config.cpp
  ../fuzz/parsers.cpp ../fuzz/parsers/config.cpp ../fuzz/parsers/image.cpp)
target_include_directories(evocard_readers PUBLIC .. ${faces}/include PRIVATE ${PROJECT_SOURCE_DIR}/cli)
target_link_libraries(evocard_readers PUBLIC evocard::support Boost::headers
  PRIVATE PkgConfig::codecs CLI11::CLI11 tomlplusplus::tomlplusplus)
target_compile_definitions(evocard_readers PRIVATE EVOCARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(test_readers damaged_input_test.cpp ../experiments/faces/image_file_test.cpp
  ../gp/checkpoint_reader_test.cpp)
target_link_libraries(test_readers PRIVATE evocard_testing evocard_readers evocard::gp)
add_test(NAME readers COMMAND test_readers)

foreach(target evocard_readers test_readers)
  evocard_compile_options(${target})
  target_compile_options(${target} PRIVATE -O0)
endforeach()
