# The games whose checksums are pinned.

add_executable(gabion-reference)
gabion_sources(gabion-reference tests/reference)
if(GABION_ABROAD)
  target_sources(gabion-reference PRIVATE app/platform/worker_pool.cpp)
  target_link_libraries(gabion-reference PRIVATE gabion_sim -pthread)
else()
  target_link_libraries(gabion-reference PRIVATE gabion_app)
endif()
target_compile_options(gabion-reference PRIVATE -O0)
add_test(NAME "the reference games match their pinned checksums"
         COMMAND gabion-reference ${PROJECT_SOURCE_DIR}/tests/reference)
