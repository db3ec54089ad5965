tickscope_test(durability_test
  DEPS test_pair test_packs save_writer SQLiteCpp
  PROGRAMS tickscope tickscope-conformance tickscope-selector tickscope-world)
target_sources(durability_test PRIVATE ../process.cc)
