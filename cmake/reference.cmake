# The games whose checksums are pinned.

add_executable(gabion-reference)
gabion_sources(gabion-reference tests/reference)
target_link_libraries(gabion-reference PRIVATE gabion_sim)
add_test(NAME "the reference games match their pinned checksums"
         COMMAND gabion-reference ${PROJECT_SOURCE_DIR}/tests/reference)
