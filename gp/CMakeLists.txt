evocard_library(gp PUBLIC evocard::support
  PRIVATE $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Without errno, a square root is one vector instruction.
target_compile_options(evocard_gp PRIVATE -fno-math-errno)

# Only this file uses AVX2, and it is called only on processors that have it. On small batches
# a few well-predicted branches are a third faster than a jump through a table.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(src/trees/evaluate_avx2.cpp PROPERTIES
    COMPILE_OPTIONS "-mavx2;-fno-jump-tables" SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# Debian 12's cereal uses RapidJSON 1.1, where an unused template assigns to a const member. From
# version 19 Clang refuses that, unless it parses templates only as they are used.
set_source_files_properties(src/json/tree_json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
  set_source_files_properties(src/json/tree_json.cpp PROPERTIES
    COMPILE_OPTIONS "-fdelayed-template-parsing;-Wno-delayed-template-parsing-in-cxx20")
endif()
# Its empty stack also adds to a null pointer, only to compare it, which Clang's UBSan reports.
set_property(SOURCE src/json/tree_json.cpp APPEND PROPERTY
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=pointer-overflow>)
