tickscope_test(survey_test
  DEPS test_pair save_writer nlohmann_json::nlohmann_json
  PROGRAMS tickscope tickscope-selector tickscope-world)
target_sources(survey_test PRIVATE ../process.cc)
