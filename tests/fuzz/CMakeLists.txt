tickscope_library(fuzz_targets PCH grpc
  DEPS save_writer selector_advice selector_commands selector_completion test_hooks test_support world_host)
add_subdirectory(replay)

add_library(fuzz_main OBJECT main.cc)
target_link_libraries(fuzz_main PUBLIC fuzz_targets)
if(TICKSCOPE_SANITIZE STREQUAL address)
  add_executable(tickscope-fuzz)
  target_link_libraries(tickscope-fuzz PRIVATE fuzz_main)
  target_link_options(tickscope-fuzz PRIVATE -fsanitize=fuzzer)
endif()
