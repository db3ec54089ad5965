#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tests/integration/process.h"
#include "tickscope/client.h"

namespace tickscope::test {

using Words = std::vector<std::string>;

inline constexpr char kWriterToken[] = "w-5f1c0de9a7";
inline constexpr char kReaderToken[] = "r-83b2e41d66";

Words Joined(Words first, const Words& second);

// A certificate for 127.0.0.1 that vouches for itself, its key, and the files of two tokens.
class Secrets {
 public:
  Secrets();

  // Of "cert", "key", "access", "writer", "reader", or what was written.
  std::string Path(const std::string& name) const { return folder_.path() / name; }
  std::string Write(const std::string& name, const std::string& text) const;

  // TLS and tokens.
  Words Guards() const;
  client::Client Connect(const std::string& world, const std::string& selector,
                         const std::string& token) const;
  // Runs `tickscope` with the token of the file "writer" or "reader".
  Ended RunAs(const std::string& who, const client::Endpoints& pair, const Words& arguments,
              const std::string& input = "") const;

 private:
  TempFolder folder_;
};

}  // namespace tickscope::test
