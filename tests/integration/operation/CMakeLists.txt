tickscope_test(operation_test
  DEPS test_pair test_packs common_rpc common_server nlohmann_json::nlohmann_json
  PROGRAMS tickscope tickscope-selector tickscope-world)
target_sources(operation_test PRIVATE ../process.cc)
