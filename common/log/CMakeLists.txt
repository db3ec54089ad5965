tickscope_library(common_log PRIVATE absl::time nlohmann_json::nlohmann_json)
