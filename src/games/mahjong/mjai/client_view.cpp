#include "games/mahjong/mjai/client_view.h"

#include <boost/json/parse.hpp>

#include "base/text.h"

namespace parlor::mahjong::mjai {
namespace {

int number_in(std::string_view text) {
  return parse_number<int>(text.substr(text.find('@') + 1)).value_or(-1);
}

}  // namespace

std::string ClientView::Object::text(std::string_view property) const {
  const auto found = values_.find(property);
  return found == values_.end() ? "" : found->second;
}

int ClientView::Object::number(std::string_view property) const {
  return number_in(text(property));
}

void ClientView::apply(const EventLines& events) {
  for (const std::string_view line : split(events, '\n')) {
    if (line.empty()) continue;
    const boost::json::object event = boost::json::parse(line).as_object();
    const auto field = [&event](std::string_view name) {
      return std::string(event.at(name).as_string());
    };
    const std::string source = field("@src");
    const std::string property = field("@prop");
    Objects& objects = objects_[source.substr(0, source.find('@'))];
    Object& object = objects[number_in(source)];
    if (event.contains("@ov") && object.text(property) == field("@ov"))
      object.values_.erase(property);
    if (event.contains("@nv")) object.values_[property] = field("@nv");
    if (object.values_.empty()) objects.erase(number_in(source));
  }
}

const ClientView::Objects& ClientView::all(std::string_view type) const {
  static const Objects none;
  const auto found = objects_.find(type);
  return found == objects_.end() ? none : found->second;
}

const ClientView::Object& ClientView::one(std::string_view type, int id) const {
  static const Object none;
  const auto found = all(type).find(id);
  return found == all(type).end() ? none : found->second;
}

std::vector<std::pair<int, const ClientView::Object*>> ClientView::where(std::string_view type,
                                                                         std::string_view property,
                                                                         int number) const {
  std::vector<std::pair<int, const Object*>> found;
  for (const auto& [id, object] : all(type)) {
    if (object.number(property) == number) found.emplace_back(id, &object);
  }
  return found;
}

}  // namespace parlor::mahjong::mjai
