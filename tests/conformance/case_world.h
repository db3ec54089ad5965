#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "client/cli/temporary_world.h"
#include "common/geometry/block_pos.h"
#include "tests/conformance/suite.h"

namespace tickscope::conformance {

// Throws if the file does not open or is not JSON.
nlohmann::json ReadJson(const std::filesystem::path& path);
// From [x, y, z].
BlockPos PositionOf(const nlohmann::json& triple);
// As "x y z".
std::string PositionText(BlockPos pos);

// The world of one case of blocks. Its methods take and give positions relative to an origin.
class CaseWorld {
 public:
  CaseWorld(const Suite& suite, BlockPos origin);

  void CreateVoid();
  // The request's name and origin are filled in here.
  v1::OpenWorldResponse Open(v1::OpenWorldRequest request);

  BlockPos ToWorld(BlockPos pos) const;
  BlockPos FromWorld(const v1::BlockPosition& pos) const;

  // A command that does not parse ends the case; one that fails does not.
  v1::CommandResult Run(const std::string& command);
  void WritePlain(BlockPos pos, const std::string& state);
  // These two give the events of the observed kinds: of one tick, and of the calls that `act`
  // makes.
  std::vector<v1::Event> Step(const v1::Observe& observe = {});
  std::vector<v1::Event> Watch(v1::Observe observe, const std::function<void()>& act);

  std::vector<v1::Block> GetBlocks(const std::vector<BlockPos>& positions) const;
  // All but air.
  std::vector<v1::Block> ListBlocks(const BlockBox& box) const;
  std::vector<v1::ScheduledTick> ScheduledTicks() const;
  std::vector<v1::BlockEvent> BlockEvents() const;

  // These three speak in the world's own coordinates. The second gives the entity's UUID.
  std::vector<v1::Entity> Select(const std::string& selector,
                                 std::initializer_list<const char*> fields) const;
  std::string AddEntity(const std::string& snbt);
  void UpdateEntity(v1::UpdateEntityRequest request);
  // Runs `check`, and adds to its Mismatch what has been reported as not modelled: a likely cause.
  void Explaining(const std::function<void()>& check) const;

 private:
  void ForkAndRestore() const;
  void Put(BlockPos pos, v1::BlockPosition& out) const;
  void Note(const google::protobuf::RepeatedPtrField<v1::Unmodelled>& reports);

  const Suite& suite_;
  BlockPos origin_;
  client::TemporaryWorld world_;
  std::unique_ptr<client::CommandSession> commands_;
  std::set<std::string> unmodelled_;
};

}  // namespace tickscope::conformance
