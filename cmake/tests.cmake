# The tests, the long checks and the benchmarks.

find_package(doctest REQUIRED)
find_package(benchmark REQUIRED)
find_package(ZLIB REQUIRED)
find_library(RAPIDCHECK rapidcheck REQUIRED)
pkg_check_modules(TCOD REQUIRED IMPORTED_TARGET libtcod)
include(doctest)

add_library(gabion_support STATIC)
gabion_sources(gabion_support tests/support)
target_link_libraries(gabion_support PUBLIC gabion_app ${RAPIDCHECK} net_libraries)
target_compile_definitions(gabion_support PUBLIC GABION_SOURCE="${PROJECT_SOURCE_DIR}"
                           GABION_BUILD="${PROJECT_BINARY_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_compile_options(gabion_support PUBLIC -O0)

add_executable(gabion-tests)
gabion_sources(gabion-tests tests/sim tests/net tests/render tests/app)
target_link_libraries(gabion-tests PRIVATE gabion_support gabion_render ZLIB::ZLIB)
add_dependencies(gabion-tests gabion gabion-cli)
set_target_properties(gabion-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)

# The network's long check by itself, and optimised, since it plays 100,000 games.
if(GABION_UNITY AND NOT GABION_WHOLE)
  add_executable(gabion-chaos EXCLUDE_FROM_ALL tests/net/chaos_test.cpp tests/support/main.cpp tests/support/party.cpp
                 tests/support/scene.cpp)
  target_link_libraries(gabion-chaos PRIVATE gabion_app net_libraries)
  target_compile_definitions(gabion-chaos PRIVATE $<TARGET_PROPERTY:gabion_support,INTERFACE_COMPILE_DEFINITIONS>)
  target_compile_options(gabion-chaos PRIVATE -O1)
endif()

add_executable(gabion-bench)
gabion_sources(gabion-bench tests/bench)
target_link_libraries(gabion-bench PRIVATE gabion_app benchmark::benchmark_main PkgConfig::TCOD)
target_compile_definitions(gabion-bench PRIVATE GABION_SOURCE="${PROJECT_SOURCE_DIR}" GABION_BUILD="${PROJECT_BINARY_DIR}")

add_executable(gabion-frames)
gabion_sources(gabion-frames tests/frames)
target_link_libraries(gabion-frames PRIVATE gabion_app gabion_render)
add_dependencies(gabion-frames gabion_sprites)

# The fuzzers are linked only by their own preset. Here they are kept compiling, and are linted.
add_library(gabion_fuzzers OBJECT)
gabion_sources(gabion_fuzzers tests/fuzz)
target_link_libraries(gabion_fuzzers PRIVATE gabion_support)

# The same loops are compiled with and without vector instructions, and a test compares them.
set_source_files_properties(tests/support/sweeps_scalar.cpp PROPERTIES COMPILE_OPTIONS "-O1;-fno-tree-vectorize"
                            SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(tests/support/sweeps_vector.cpp PROPERTIES COMPILE_OPTIONS -O3
                            SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(tests/support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

enable_testing()
include(cmake/reference.cmake)
doctest_discover_tests(gabion-tests PROPERTIES TIMEOUT 600 SKIP_REGULAR_EXPRESSION "SKIPPED:")
