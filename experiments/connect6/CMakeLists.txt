evocard_library(connect6 PUBLIC evocard::arena evocard::gp Boost::headers PRIVATE cereal::cereal)
evocard_embed(evocard_connect6 connect6_data data/book.txt data/tuned.json data/help.txt)

add_executable(evocard-connect6 program/main.cpp)
target_link_libraries(evocard-connect6 PRIVATE evocard::connect6)
set_target_properties(evocard-connect6 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
evocard_compile_options(evocard-connect6)
install(TARGETS evocard-connect6)

# The same ways round RapidJSON 1.1 as in gp/CMakeLists.txt.
set_source_files_properties(src/json/weights.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  set_property(SOURCE src/json/weights.cpp PROPERTY COMPILE_OPTIONS -fno-sanitize=pointer-overflow)
  if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
    set_property(SOURCE src/json/weights.cpp APPEND PROPERTY
      COMPILE_OPTIONS -fdelayed-template-parsing -Wno-delayed-template-parsing-in-cxx20)
  endif()
endif()
