#include "common/rpc/server/methods.h"

#include <google/protobuf/descriptor.h>
#include <google/protobuf/descriptor.pb.h>

namespace tickscope::rpc {
namespace {

const google::protobuf::MethodDescriptor* MethodAt(std::string_view path) {
  const size_t slash = path.rfind('/');
  if (!path.starts_with('/') || slash == 0) return nullptr;
  const google::protobuf::ServiceDescriptor* service =
      google::protobuf::DescriptorPool::generated_pool()->FindServiceByName(
          std::string(path.substr(1, slash - 1)));
  return service != nullptr ? service->FindMethodByName(std::string(path.substr(slash + 1)))
                            : nullptr;
}

}  // namespace

bool IsHealthCheck(std::string_view path) {
  return path == "/grpc.health.v1.Health/Check" || path == "/grpc.health.v1.Health/Watch";
}

bool OnlyReads(std::string_view path) {
  // Tools try the newer version first, and go on to ours only if told that it is not there.
  if (path == "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo" ||
      path == "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo") {
    return true;
  }
  const google::protobuf::MethodDescriptor* method = MethodAt(path);
  return method != nullptr &&
         method->options().idempotency_level() == google::protobuf::MethodOptions::NO_SIDE_EFFECTS;
}

std::string MethodLabel(std::string_view path) {
  const google::protobuf::MethodDescriptor* method = MethodAt(path);
  return method != nullptr ? method->full_name() : "unknown";
}

}  // namespace tickscope::rpc
