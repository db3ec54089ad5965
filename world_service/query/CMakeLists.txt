tickscope_library(world_query DEPS world_state PRIVATE api_messages hwy::hwy)
# Highway includes this file once for each instruction set.
set_source_files_properties(vector_scan.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
