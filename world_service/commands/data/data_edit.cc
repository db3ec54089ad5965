#include <optional>
#include <string>
#include <utility>

#include "common/nbt/snbt.h"
#include "common/text/unicode.h"
#include "world_service/commands/data/compute.h"
#include "world_service/commands/data/data_holder.h"
#include "world_service/commands/data/handlers.h"

namespace tickscope::world {
namespace data_edit {
namespace {

// The indices count UTF-16 units, so a character of two can be cut in half, as in Java.
std::string Substring(std::string_view text, size_t first, size_t last, bool is_ascii) {
  if (is_ascii) return std::string(text.substr(first, last - first));
  std::string part;
  for (size_t at = 0, unit = 0; at < text.size() && unit < last; ++unit) {
    const auto lead = static_cast<uint8_t>(text[at]);
    const std::string_view bytes = text.substr(at, lead < 0xC0   ? 1
                                                   : lead < 0xE0 ? 2
                                                   : lead < 0xF0 ? 3
                                                                 : 4);
    at += bytes.size();
    if (bytes.size() < 4) {
      if (unit >= first) part += bytes;
      continue;
    }
    char32_t code = lead & 7;
    for (const char byte : bytes.substr(1)) code = (code << 6) | (byte & 0x3F);
    if (unit >= first) AppendCodePoint(0xD800 + ((code - 0x10000) >> 10), part);
    ++unit;
    if (unit >= first && unit < last) AppendCodePoint(0xDC00 + (code & 0x3FF), part);
  }
  return part;
}

// What `data modify` takes from a block, an entity or a storage.
class CopiedValues {
 public:
  explicit CopiedValues(const Arguments& arguments)
      : query_(arguments, "source", "sourcePath"),
        as_string_(arguments.HasWord("string")),
        only_last_(arguments.HasWord("set") && !as_string_),
        start_(arguments.IntegerOr("start", 0)) {
    if (arguments.Has("end")) end_ = arguments.Integer("end");
  }

  // Copies, as they may lie in what is to be edited. Empty if an error has been given.
  nbt::List Get(Context& context) const {
    const std::optional<DataPlace> place = query_.Locate(context);
    if (!place) return {};
    nbt::Tag scratch;
    const nbt::PathMatches matches = query_.Read(context, *place, scratch);
    if (!RequireValues(context, matches)) return {};
    const auto wanted = only_last_ ? matches.values().last(1) : matches.values();
    nbt::List values;
    values.reserve(wanted.size());
    for (const nbt::Tag* value : wanted) {
      std::optional<nbt::Tag> taken = as_string_ ? PartOf(context, *value) : *value;
      if (!taken) return {};
      values.push_back(*std::move(taken));
    }
    return values;
  }

 private:
  std::optional<nbt::Tag> PartOf(Context& context, const nbt::Tag& value) const {
    const auto* string = value.As<std::string>();
    if (string == nullptr && !value.IsNumber()) {
      context.Fail("Expected a value: got {}", Deferred{[&value] { return nbt::ToSnbt(value); }});
      return std::nullopt;
    }
    const std::string number = string == nullptr ? nbt::ToSnbt(value) : "";
    const std::string& text = string != nullptr ? *string : number;
    const auto length = static_cast<int64_t>(Utf16Length(text));
    const int64_t first = start_ < 0 ? length + start_ : start_;
    const int64_t last = end_ && *end_ < 0 ? length + *end_ : end_.value_or(length);
    if (first >= 0 && last <= length && first <= last)
      return Substring(text, first, last, length == std::ssize(text));
    context.Fail("Invalid substring indices: {} to {}", first, last);
    return std::nullopt;
  }

  DataQuery query_;
  bool as_string_;
  bool only_last_;
  int32_t start_;
  std::optional<int64_t> end_;
};

class EditCommand {
 public:
  explicit EditCommand(const Arguments& arguments)
      : target_(arguments, "target"),
        path_(BindPath(arguments, "path")),
        how_(arguments.HasWord("remove")  ? How::kRemove
             : arguments.HasWord("merge") ? How::kMerge
             : arguments.HasWord("set")   ? How::kSet
                                          : How::kInsert),
        index_(arguments.IntegerOr("index", arguments.HasWord("append") ? -1 : 0)) {
    if (arguments.HasWord("from") || arguments.HasWord("string")) {
      source_ = [values = CopiedValues(arguments)](Context& context) {
        return values.Get(context);
      };
    } else if (arguments.HasWord("compute")) {
      source_ = [compute = BindComputation(arguments)](Context& context) {
        std::optional<nbt::Tag> number = compute(context);
        return number ? nbt::List{*std::move(number)} : nbt::List();
      };
    } else if (how_ != How::kRemove) {
      written_.push_back(arguments.Nbt(arguments.HasWord("value") ? "value" : "nbt"));
    }
  }

  Outcome operator()(Context& context) const {
    // The game reads the source before it looks for the target.
    nbt::List copied = source_ ? source_(context) : nbt::List();
    if (source_ && copied.empty()) return kFailed;
    const std::optional<DataPlace> place = target_.Locate(context);
    if (!place) return kFailed;
    const Edited edited = EditData(context, *place, [&](nbt::Tag& data, nbt::Allowance& allowance) {
      return Apply(copied, data, allowance);
    });
    if (!edited.error.empty()) return context.Fail("{}", edited.error);
    if (edited.changed == 0)
      return context.Fail("Nothing changed. The specified properties already have these values");
    const char* what = place->storage != nullptr ? "storage"
                       : place->entity           ? "entity data of"
                                                 : "block data of";
    return context.Succeed(edited.changed, "Modified {} {}", what,
                           Deferred{[&] { return place->Name(context); }});
  }

 private:
  enum class How : uint8_t { kSet, kInsert, kMerge, kRemove };

  int Apply(nbt::List& copied, nbt::Tag& data, nbt::Allowance& allowance) const {
    if (how_ == How::kRemove) return nbt::RemoveAt(path_, data, allowance);
    if (how_ == How::kMerge)
      return nbt::MergeAt(path_, data, source_ ? copied : written_, allowance);
    if (how_ == How::kSet) {
      return nbt::SetAt(path_, data, source_ ? std::move(copied.back()) : nbt::Tag(written_.back()),
                        allowance);
    }
    return nbt::InsertAt(path_, data, index_, source_ ? std::move(copied) : nbt::List(written_),
                         allowance);
  }

  DataHolder target_;
  nbt::Path path_;
  How how_;
  int32_t index_;
  // Null for a value that is written out. It gives nothing if an error has been given.
  std::function<nbt::List(Context&)> source_;
  nbt::List written_;
};

}  // namespace
}  // namespace data_edit

Command BindDataEdit(const Arguments& arguments) { return data_edit::EditCommand(arguments); }

}  // namespace tickscope::world
