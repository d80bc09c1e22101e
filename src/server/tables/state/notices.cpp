#include "server/tables/state/notices.h"

namespace parlor {
namespace {

constexpr std::size_t kNoticesKept = 10;

constexpr ObjectClass kNoticeClass{"Notice"};
constexpr Property kNoticeKind{"kind"};
constexpr Property kNoticeSeat{"seat"};
constexpr Property kNoticeAt{"at"};
constexpr Property kNoticeLength{"length"};

}  // namespace

void Notices::add(const Notice& notice) {
  if (latest_.size() == kNoticesKept) latest_.erase(latest_.begin());
  latest_.push_back(notice);
  ++count_;
}

void Notices::show(View& view) const {
  int id = count_ - static_cast<int>(latest_.size());
  for (const Notice& notice : latest_) {
    const Object object{&kNoticeClass, ++id};
    view.open.add(object, kNoticeKind, std::string(notice.kind));
    view.open.add(object, kNoticeAt, std::to_string(notice.at));
    if (notice.seat) view.open.add(object, kNoticeSeat, static_cast<int>(*notice.seat));
    if (notice.length > 0) view.open.add(object, kNoticeLength, std::to_string(notice.length));
  }
}

}  // namespace parlor
