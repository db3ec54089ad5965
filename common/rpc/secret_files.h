#pragma once

// The files of tokens, certificates and keys. No error quotes what a file holds.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <absl/status/statusor.h>

namespace tickscope::rpc {

// Who may call a service.
class AccessList {
 public:
  struct Grant {
    // Stands for the token in the log.
    std::string name;
    bool may_change = false;
  };

  // Lines of `read-only TOKEN [NAME]` and `read-write TOKEN [NAME]`; `#` starts a comment.
  static absl::StatusOr<AccessList> Read(const std::string& path);

  // Null for an unknown token. The time taken tells nothing of the known ones.
  const Grant* Find(std::string_view token) const;

 private:
  struct Entry {
    std::array<uint8_t, 32> digest;
    Grant grant;
  };

  std::vector<Entry> entries_;
};

// A client's file, which holds one token.
absl::StatusOr<std::string> ReadToken(const std::string& path);

// These give the file's PEM text.
absl::StatusOr<std::string> ReadCertificates(const std::string& path);
absl::StatusOr<std::string> ReadPrivateKey(const std::string& path);

// Whether the key is that of the first certificate. Both are as those two gave them.
bool KeyFits(const std::string& key, const std::string& certificates);

}  // namespace tickscope::rpc
