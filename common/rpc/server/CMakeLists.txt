tickscope_library(common_server PCH grpc DEPS common_log common_rpc
  PRIVATE gRPC::grpc gRPC::grpc++_reflection PkgConfig::prometheus)
