#include "common/rpc/secret_files.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <memory>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <openssl/crypto.h>
#include <openssl/pem.h>
#include <openssl/sha.h>

#include "common/text/unicode.h"

namespace tickscope::rpc {
namespace {

constexpr size_t kMaxTokenBytes = 1024;
constexpr size_t kMaxSecretFileBytes = 1 << 20;

absl::Status FileFault(const std::string& path, std::string_view clause) {
  return absl::InvalidArgumentError(fmt::format("{} {}.", Quoted(path), clause));
}

absl::StatusOr<std::string> ReadSecretFile(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string text(kMaxSecretFileBytes + 1, '\0');
  if (!file || file.read(text.data(), std::ssize(text)).bad())
    return FileFault(path, fmt::format("cannot be read ({})", std::strerror(errno)));
  text.resize(file.gcount());
  if (text.size() > kMaxSecretFileBytes) return FileFault(path, "is larger than 1 MiB");
  if (text.find('\0') != std::string::npos) return FileFault(path, "is not UTF-8 text");
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return text;
}

std::vector<std::string> WordsOf(absl::string_view text) {
  return absl::StrSplit(text, absl::ByAnyChar(" \t\r\n"), absl::SkipEmpty());
}

bool IsToken(const std::string& word) {
  return word.size() <= kMaxTokenBytes && std::ranges::all_of(word, absl::ascii_isgraph);
}

std::array<uint8_t, 32> DigestOf(std::string_view token) {
  std::array<uint8_t, 32> digest = {};
  SHA256(reinterpret_cast<const uint8_t*>(token.data()), token.size(), digest.data());
  return digest;
}

template <typename Object>
std::shared_ptr<Object> FromPem(const std::string& text,
                                Object* (*read)(BIO*, Object**, pem_password_cb*, void*),
                                void (*release)(Object*)) {
  const std::shared_ptr<BIO> input(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())),
                                   BIO_free);
  // OpenSSL would otherwise ask for a passphrase at the terminal.
  const auto no_passphrase = [](char*, int, int, void*) { return -1; };
  return {read(input.get(), nullptr, no_passphrase, nullptr), release};
}

}  // namespace

absl::StatusOr<AccessList> AccessList::Read(const std::string& path) {
  const absl::StatusOr<std::string> text = ReadSecretFile(path);
  if (!text.ok()) return text.status();
  AccessList list;
  int number = 0;
  for (const absl::string_view line : absl::StrSplit(*text, '\n')) {
    ++number;
    std::vector<std::string> words = WordsOf(line);
    words.erase(std::ranges::find(words, '#', [](const std::string& word) { return word[0]; }),
                words.end());
    if (words.empty()) continue;
    const auto fault = [&](std::string_view clause) {
      return absl::InvalidArgumentError(
          fmt::format("Line {} of {} {}.", number, Quoted(path), clause));
    };
    if (words.size() < 2 || words.size() > 3 ||
        (words[0] != "read-only" && words[0] != "read-write")) {
      return fault("is neither 'read-only TOKEN [NAME]' nor 'read-write TOKEN [NAME]'");
    }
    if (!IsToken(words[1]))
      return fault("has a token that is not up to 1,024 visible ASCII characters");
    if (list.Find(words[1]) != nullptr) return fault("repeats an earlier line's token");
    list.entries_.push_back({DigestOf(words[1]),
                             {.name = words.size() == 3 ? words[2] : fmt::format("line {}", number),
                              .may_change = words[0] == "read-write"}});
  }
  if (list.entries_.empty()) return FileFault(path, "holds no token");
  return list;
}

const AccessList::Grant* AccessList::Find(std::string_view token) const {
  const std::array<uint8_t, 32> digest = DigestOf(token);
  const Grant* found = nullptr;
  for (const Entry& entry : entries_) {
    if (CRYPTO_memcmp(entry.digest.data(), digest.data(), digest.size()) == 0) found = &entry.grant;
  }
  return found;
}

absl::StatusOr<std::string> ReadToken(const std::string& path) {
  const absl::StatusOr<std::string> text = ReadSecretFile(path);
  if (!text.ok()) return text.status();
  const std::vector<std::string> words = WordsOf(*text);
  if (words.size() == 1 && IsToken(words[0])) return words[0];
  return FileFault(path,
                   "must hold one token of up to 1,024 visible ASCII characters, and nothing else");
}

absl::StatusOr<std::string> ReadCertificates(const std::string& path) {
  absl::StatusOr<std::string> text = ReadSecretFile(path);
  if (!text.ok() || FromPem(*text, PEM_read_bio_X509, X509_free)) return text;
  return FileFault(path, "holds no certificate in PEM form");
}

absl::StatusOr<std::string> ReadPrivateKey(const std::string& path) {
  absl::StatusOr<std::string> text = ReadSecretFile(path);
  if (!text.ok() || FromPem(*text, PEM_read_bio_PrivateKey, EVP_PKEY_free)) return text;
  return FileFault(path, "holds no private key in PEM form without a passphrase");
}

bool KeyFits(const std::string& key, const std::string& certificates) {
  return X509_check_private_key(FromPem(certificates, PEM_read_bio_X509, X509_free).get(),
                                FromPem(key, PEM_read_bio_PrivateKey, EVP_PKEY_free).get()) == 1;
}

}  // namespace tickscope::rpc
