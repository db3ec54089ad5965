#pragma once

#include <memory>
#include <utility>

namespace tickscope::world {

// A value or none, as in std::optional, that takes the room of a pointer. Copies are deep.
template <typename Value>
class Boxed {
 public:
  Boxed() = default;
  explicit Boxed(const Value& value) : value_(std::make_unique<Value>(value)) {}
  explicit Boxed(Value&& value) : value_(std::make_unique<Value>(std::move(value))) {}
  Boxed(const Boxed& other) : value_(other ? std::make_unique<Value>(*other) : nullptr) {}
  Boxed(Boxed&&) noexcept = default;
  Boxed& operator=(const Boxed& other) { return *this = Boxed(other); }
  Boxed& operator=(Boxed&&) noexcept = default;
  ~Boxed() = default;

  explicit operator bool() const { return value_ != nullptr; }
  Value* get() const { return value_.get(); }
  Value& operator*() const { return *value_; }
  Value* operator->() const { return value_.get(); }

 private:
  std::unique_ptr<Value> value_;
};

}  // namespace tickscope::world
