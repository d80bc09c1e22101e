#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "games/carcassonne/rules/tiles.h"

namespace parlor::carcassonne {
namespace {

boost::json::object segment_json(const Segment& segment, std::size_t position) {
  boost::json::array edges;
  boost::json::array half_edges;
  boost::json::array cities;
  for (int i = 0; i < kHalfEdges; ++i) {
    if ((segment.cities >> (i + 1) & 1U) != 0) cities.emplace_back(i + 1);
    if ((segment.half_edges >> i & 1U) == 0) continue;
    if (segment.terrain == Terrain::kField) {
      half_edges.emplace_back(kHalfEdgeNames[i]);
    } else if (i % 2 == 0) {
      edges.emplace_back(kSideLetters.substr(i / 2, 1));
    }
  }
  return {{"position", position},
          {"type", name_of(segment.terrain)},
          {"edges", edges},
          {"half_edges", half_edges},
          {"cities", cities},
          {"pennant", segment.pennant},
          {"inn", segment.landmark && segment.terrain == Terrain::kRoad},
          {"cathedral", segment.landmark && segment.terrain == Terrain::kCity},
          {"goods",
           segment.goods ? boost::json::value(kGoodsNames[*segment.goods]) : boost::json::value()}};
}

}  // namespace

std::string designs_as_json() {
  boost::json::array tiles;
  for (const Design& design : designs()) {
    boost::json::object edges;
    for (Side side = 0; side < kSides; ++side)
      edges[kSideLetters.substr(side, 1)] = name_of(design.sides[side]);
    boost::json::array positions;
    for (const Segment& segment : design.segments)
      positions.push_back(segment_json(segment, positions.size() + 1));
    tiles.push_back(boost::json::object{{"name", design.name},
                                        {"set", kSetNames[static_cast<std::size_t>(design.set)]},
                                        {"count", design.copies},
                                        {"gardens", design.has_garden() ? 1 : 0},
                                        {"edges", edges},
                                        {"positions", positions}});
  }
  boost::json::object document;
  document["tiles"] = std::move(tiles);
  return boost::json::serialize(document);
}

}  // namespace parlor::carcassonne
