#include "tests/integration/operation/secrets.h"

#include <fstream>
#include <stdexcept>

#include <fmt/format.h>

#include "tests/support/pair/pair_test.h"

namespace tickscope::test {

Words Joined(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Secrets::Secrets() {
  const Ended made =
      RunToEnd({{"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                 "-nodes", "-keyout", Path("key"), "-out", Path("cert"), "-subj", "/CN=tickscope",
                 "-addext", "subjectAltName=IP:127.0.0.1"}});
  if (made.status != 0) throw std::runtime_error("openssl failed: " + made.err);
  // As an editor on Windows would save them.
  Write("access", fmt::format("\xEF\xBB\xBF# The team\r\nread-write {} alex\r\n\r\n"
                              "read-only\t{} dashboard # since May\r\n",
                              kWriterToken, kReaderToken));
  Write("writer", fmt::format("\xEF\xBB\xBF{}\r\n", kWriterToken));
  Write("reader", kReaderToken);
}

std::string Secrets::Write(const std::string& name, const std::string& text) const {
  std::ofstream(Path(name), std::ios::binary) << text;
  return Path(name);
}

Words Secrets::Guards() const {
  return {"--tls-cert", Path("cert"), "--tls-key", Path("key"), "--access-file", Path("access")};
}

client::Client Secrets::Connect(const std::string& world, const std::string& selector,
                                const std::string& token) const {
  return Ok(client::Client::Connect({world, selector, token, FileText(Path("cert"))}));
}

Ended Secrets::RunAs(const std::string& who, const client::Endpoints& pair, const Words& arguments,
                     const std::string& input) const {
  return RunToEnd({Ours("tickscope", arguments),
                   {"TICKSCOPE_WORLD_ADDRESS=" + pair.world_address,
                    "TICKSCOPE_SELECTOR_ADDRESS=" + pair.selector_address,
                    "TICKSCOPE_TLS_CA=" + Path("cert"), "TICKSCOPE_TOKEN_FILE=" + Path(who)}},
                  input);
}

}  // namespace tickscope::test
