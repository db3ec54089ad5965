tickscope_test(integration_test
  DEPS test_pair common_pack_wire common_rpc save_writer test_packs nlohmann_json::nlohmann_json pugixml::pugixml
  PROGRAMS tickscope tickscope-conformance tickscope-selector tickscope-world)
tickscope_add_folders()
