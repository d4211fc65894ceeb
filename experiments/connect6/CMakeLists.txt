evocard_library(connect6 PUBLIC evocard::gp Boost::headers PRIVATE cereal::cereal)
evocard_embed(evocard_connect6 connect6_data data/book.txt data/tuned.json data/help.txt)

# The same ways round RapidJSON 1.1 as in gp/CMakeLists.txt.
set_source_files_properties(src/json/weights.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  set_property(SOURCE src/json/weights.cpp PROPERTY COMPILE_OPTIONS -fno-sanitize=pointer-overflow)
  if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
    set_property(SOURCE src/json/weights.cpp APPEND PROPERTY
      COMPILE_OPTIONS -fdelayed-template-parsing -Wno-delayed-template-parsing-in-cxx20)
  endif()
endif()
