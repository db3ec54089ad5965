tickscope_library(test_hooks PCH grpc DEPS world_tick PRIVATE selector_commands)
