#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/integration/operation/secrets.h"
#include "tests/support/packs/pack_writer.h"
#include "tests/support/pair/pair_test.h"

namespace tickscope::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class RemoteFiles : public testing::Test {
 protected:
  Launch WorldLaunch() const {
    return {Ours("tickscope-world",
                 {"--listen", address_, "--import-root", root_.path(), "--upload-limit", "8"}),
            {"TMPDIR=" + uploads_.path().native()}};
  }

  RemoteFiles() { world_.AwaitOut("listening"); }

  Ended Remote(const Words& arguments, const std::string& input = "") const {
    return Tickscope(Joined(arguments, {"--world-address", address_}), input);
  }

  void ExpectAsLocal(const Words& arguments, const std::string& input = "") const {
    const Ended local = Tickscope(arguments, input);
    const Ended remote = Remote(arguments, input);
    EXPECT_EQ(remote.status, 0) << remote;
    EXPECT_NE(local.out, "");
    EXPECT_EQ(remote.out, local.out);
    EXPECT_TRUE(NothingIsKept());
  }

  // A handler may still be letting go when its reply arrives.
  bool NothingIsKept() const {
    return Eventually([&] { return fs::is_empty(uploads_.path()); });
  }

  absl::Status Open(const std::string& path, const std::string& upload = "") const {
    v1::OpenWorldRequest request;
    request.set_request_id(path + upload);
    request.set_path(path);
    request.set_upload(upload);
    return client_.OpenWorld(request, [](const auto&) {});
  }

  absl::Status UploadZip(const PackDraft& files) const {
    WriteZip(own_.path() / "a.zip", files);
    return client_.Upload("", {{.path = "a", .source = own_.path() / "a.zip", .unpack = true}})
        .status();
  }

  const fs::path village_ = SourcePath("examples/village");
  const TempFolder root_;
  const TempFolder uploads_;
  const TempFolder own_;
  const std::string address_ = "unix://" + (own_.path() / "world.socket").native();
  Process world_{WorldLaunch()};
  const client::Client client_ = Ok(client::Client::Connect({address_}));
};

TEST_F(RemoteFiles, NoPathLeavesTheImportRoot) {
  fs::create_directory_symlink(village_, root_.path() / "link");
  fs::create_symlink(SourcePath("examples/door.snbt"), root_.path() / "door.snbt");
  for (const std::string& path :
       Words{"link", "link/region", "door.snbt", village_, fs::relative(village_, root_.path())})
    EXPECT_THAT(Open(path).ToString(), testing::ContainsRegex("PERMISSION_DENIED.*outside"))
        << path;

  // Nor does a part of a save that is inside.
  fs::copy(village_, root_.path() / "inside", fs::copy_options::recursive);
  fs::remove_all(root_.path() / "inside/entities");
  fs::create_directory_symlink(village_ / "entities", root_.path() / "inside/entities");
  const Ended ended = Remote({"select", "@e[type=sheep]", "--json", "--open", "inside"});
  EXPECT_EQ(ended.out, "");
  EXPECT_THAT(ended.err, HasSubstr("outside"));
}

TEST_F(RemoteFiles, AnUploadGivesWhatAPathDoes) {
  for (const fs::path& path : {village_, village_ / "level.dat", village_ / "region"})
    ExpectAsLocal({"step", "5", "--json", "--load", "all", "--online", "all", "--open", path});
  ExpectAsLocal({"census", "--json", "--open", village_});
  ExpectAsLocal({"blocks", "--open", SourcePath("examples/door.snbt")});
  ExpectAsLocal(
      {"sweep", "-", "--json", "--origins", "1", "--open", SourcePath("examples/door.snbt")},
      "tick step 1\n");
}

TEST_F(RemoteFiles, AServersFolderIsSentWithoutItsSecrets) {
  const fs::path server = own_.path() / "server";
  fs::create_directories(server / "plugins/data");
  fs::copy(village_, server / "mä in", fs::copy_options::recursive);
  fs::rename(server / "mä in/usercache.json", server / "usercache.json");
  std::ofstream(server / "server.properties")
      << "rcon.password=hush\r\nlevel-name=m\\u00E4\\ in\r\n";
  std::ofstream(server / "plugins/data/keys.json") << "hush";
  for (const fs::path& path : {server, server / "mä in"})
    ExpectAsLocal({"select", "@a", "--json", "--open", path});

  ASSERT_EQ(Remote({"world", "create", "a", "--open", server}).status, 0);
  ASSERT_FALSE(fs::is_empty(uploads_.path()));
  for (const auto& entry : fs::recursive_directory_iterator(uploads_.path())) {
    if (!entry.is_regular_file()) continue;
    EXPECT_EQ(FileText(entry.path()).find("hush"), std::string::npos) << entry.path();
  }
}

TEST_F(RemoteFiles, AZipOfASaveOpensAnywhere) {
  PackDraft files;
  for (const auto& entry : fs::recursive_directory_iterator(village_)) {
    if (entry.is_regular_file())
      files[entry.path().lexically_relative(village_.parent_path())] = FileText(entry.path());
  }
  const std::string zip = own_.path() / "My map.zip";
  WriteZip(zip, files);
  const std::string expected = Tickscope({"select", "@e", "--open", village_}).out;
  EXPECT_EQ(Remote({"select", "@e", "--open", zip}).out, expected);
  const Ended local = RunToEnd(
      {Ours("tickscope", {"select", "@e", "--open", zip}), {"TMPDIR=" + uploads_.path().native()}});
  EXPECT_EQ(local.out, expected);
  EXPECT_TRUE(NothingIsKept());

  fs::resize_file(zip, fs::file_size(zip) / 2);
  EXPECT_THAT(Remote({"select", "@e", "--open", zip}).err, HasSubstr("is damaged"));
}

TEST_F(RemoteFiles, AnUploadLastsAsLongAsItsForks) {
  const Words all = {"--load", "all", "--open", village_};
  ASSERT_EQ(Remote(Joined({"world", "create", "a"}, all)).status, 0);
  ASSERT_EQ(Remote({"world", "fork", "a", "b"}).status, 0);
  ASSERT_EQ(Remote({"world", "delete", "a"}).status, 0);
  const Words blocks = {"blocks", "--json", "--box", "0,-64,0,3,100,3"};
  const std::string expected = Tickscope(Joined(blocks, all)).out;
  EXPECT_NE(expected, "");
  EXPECT_EQ(Remote(Joined(blocks, {"--world", "b"})).out, expected);
  EXPECT_FALSE(fs::is_empty(uploads_.path()));
  ASSERT_EQ(Remote({"world", "delete", "b"}).status, 0);
  EXPECT_TRUE(NothingIsKept());
}

TEST_F(RemoteFiles, AnUploadServesOneCallAndItsRetry) {
  const auto upload = [&] {
    return Ok(client_.Upload("", {{"door", SourcePath("examples/door.snbt")}})).upload();
  };
  EXPECT_TRUE(absl::IsPermissionDenied(Open(village_, upload())));
  const std::string id = upload();
  EXPECT_EQ(Open("door", id), absl::OkStatus());
  EXPECT_EQ(Open("door", id), absl::OkStatus());
  Ok(client_.DeleteWorld({}));
  EXPECT_THAT(Open("./door", id).ToString(), HasSubstr("no such upload"));
}

TEST_F(RemoteFiles, APathThatIsNotPlainIsRefused) {
  for (const std::string& path : Words{"../out",
                                       "a/../../out",
                                       own_.path() / "out",
                                       "",
                                       "a//b",
                                       "a/",
                                       ".",
                                       {"a\0b", 3},
                                       std::string(300, 'x'),
                                       std::string(1025, 'x')}) {
    EXPECT_TRUE(
        absl::IsInvalidArgument(client_.Upload("", {{.path = path, .content = "x"}}).status()))
        << path;
  }
  for (const char* path : {"../../out", "..\\..\\out", "/out"})
    EXPECT_THAT(UploadZip({{path, "x"}}).ToString(), HasSubstr("must be relative")) << path;
  EXPECT_THAT(client_.Upload("", {{.path = "a"}, {.path = "a/b"}}).status().ToString(),
              HasSubstr("clashes"));
  EXPECT_TRUE(NothingIsKept());
  EXPECT_FALSE(fs::exists(own_.path() / "out"));
}

TEST_F(RemoteFiles, TheLimitCountsAllUploadsUnpacked) {
  const std::string five(5 << 20, 'x');
  EXPECT_THAT(UploadZip({{"a", five}, {"b", five}}).ToString(),
              HasSubstr("--upload-limit of 8 MiB"));
  const std::string first = Ok(client_.Upload("", {{.path = "a", .content = five}})).upload();
  EXPECT_TRUE(
      absl::IsResourceExhausted(client_.Upload("", {{.path = "a", .content = five}}).status()));
  EXPECT_FALSE(Open("a", first).ok());
  EXPECT_EQ(UploadZip({{"a", five}}), absl::OkStatus());
}

TEST_F(RemoteFiles, OnlySoManyUploadsWait) {
  for (int i = 0; i < 64; ++i) Ok(client_.Upload("", {{.path = "a"}}));
  EXPECT_THAT(client_.Upload("", {{.path = "a"}}).status().ToString(), HasSubstr("At most 64"));
}

TEST_F(RemoteFiles, WhatAKilledServiceLeftIsRemovedAndWhatIsInUseStays) {
  const auto age_all = [&] {
    for (const auto& entry : fs::directory_iterator(uploads_.path()))
      fs::last_write_time(entry, fs::file_time_type::clock::now() - std::chrono::hours(1));
  };
  const auto count = [&] { return std::distance(fs::directory_iterator(uploads_.path()), {}); };
  Ok(client_.Upload("", {{.path = "a"}}));
  age_all();
  Ok(client_.Upload("", {{.path = "a"}}));
  EXPECT_EQ(count(), 2);
  world_.Signal(SIGKILL);
  world_.Wait();
  age_all();
  Process again(WorldLaunch());
  again.AwaitOut("listening");
  Ok(Ok(client::Client::Connect({address_})).Upload("", {{.path = "a"}}));
  EXPECT_EQ(count(), 1);
  again.Signal(SIGTERM);
  again.Wait();
  EXPECT_EQ(count(), 0);
}

}  // namespace
}  // namespace tickscope::test
