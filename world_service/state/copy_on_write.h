#pragma once

#include <atomic>
#include <memory>

namespace tickscope::world {

// If not, the value may be changed: all that other threads did with it is over.
template <typename Value>
bool IsShared(const std::shared_ptr<Value>& value) {
  if (value.use_count() > 1) return true;
#ifdef TICKSCOPE_SANITIZED
  // TSan does not follow fences. Letting go of a copy orders as much.
  std::shared_ptr<Value>(value).reset();
#else
  std::atomic_thread_fence(std::memory_order_acquire);
#endif
  return false;
}

// A value that copies share until one of them changes it. Only its users need to know the type.
template <typename Value>
class CopyOnWrite {
 public:
  // False until the first Edit.
  explicit operator bool() const { return value_ != nullptr; }
  const Value& operator*() const { return *value_; }
  const Value* operator->() const { return value_.get(); }

  Value& Edit() {
    if (value_ == nullptr) {
      value_ = std::make_shared<Value>();
    } else if (IsShared(value_)) {
      value_ = std::make_shared<Value>(*value_);
    }
    return *value_;
  }

 private:
  std::shared_ptr<Value> value_;
};

}  // namespace tickscope::world
