tickscope_library(benchmarks PCH grpc
  DEPS benchmark::benchmark save_writer selector_commands selector_plan test_hooks test_packs test_pair world_host
  PRIVATE common_rpc hwy::hwy)
target_sources(benchmarks PRIVATE ../integration/process.cc)
tickscope_program(tickscope-bench DEPS $<LINK_LIBRARY:WHOLE_ARCHIVE,benchmarks>)
add_dependencies(tickscope-bench tickscope tickscope-selector tickscope-world)
set_source_files_properties(column_sum.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
