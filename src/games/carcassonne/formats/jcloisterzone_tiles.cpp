#include <fmt/format.h>

#include "base/text.h"
#include "games/carcassonne/formats/jcloisterzone_setup.h"

namespace parlor::carcassonne {
namespace {

struct TileIds {
  std::string_view name;
  std::string_view id;
  /// As `SavedTile::rotation`.
  Rotation rotation = 0;
  std::string_view garden_id = {};
};

constexpr auto kTileIds = std::to_array<TileIds>({
    {"A", "BA/LR"},
    {"B", "BA/L"},
    {"C", "BA/Cccc+"},
    {"D", "BA/RCr", 3},
    {"E", "BA/C", 0, "BA/CG"},
    {"F", "BA/CFc+"},
    {"G", "BA/CFc.1", 1},
    {"H", "BA/CFC.2", 1, "BA/CFCG"},
    {"I", "BA/CC.2", 2, "BA/CCG"},
    {"J", "BA/CRr"},
    {"K", "BA/RrC", 3},
    {"L", "BA/CRRR", 3},
    {"M", "BA/Cc+", 0, "BA/Cc+G"},
    {"N", "BA/Cc.1", 0, "BA/CcG"},
    {"O", "BA/CcRr+"},
    {"P", "BA/CcRr"},
    {"Q", "BA/Ccc+"},
    {"R", "BA/Ccc", 0, "BA/CccG"},
    {"S", "BA/CccR+"},
    {"T", "BA/CccR"},
    {"U", "BA/RFr", 1, "BA/RFrG"},
    {"V", "BA/Rr", 0, "BA/RrG"},
    {"W", "BA/RRR"},
    {"X", "BA/RRRR"},
    {"RI01", "RI/s"},
    {"RI02", "RI.1/I.e"},
    {"RI03", "RI.1/CICI"},
    {"RI04", "RI.1/CIRI"},
    {"RI05", "RI.1/LIRI"},
    {"RI06", "RI.1/RIrI"},
    {"RI07", "RI.1/IFI"},
    {"RI08", "RI.1/CcII"},
    {"RI09", "RI.1/RrII"},
    {"RI10", "RI.1/II", 0, "RI.1/IIG"},
    {"IC01", "IC/Cccc.c"},
    {"IC02", "IC/LRFR"},
    {"IC03", "IC/CCCC", 0, "IC/CCCCG"},
    {"IC04", "IC/CCC"},
    {"IC05", "IC/CRCR"},
    {"IC06", "IC/CCc+"},
    {"IC07", "IC/C!"},
    {"IC08", "IC/CFR"},
    {"IC09", "IC/CcR"},
    {"IC10", "IC/CRcR+"},
    {"IC11", "IC/RCc.i"},
    {"IC12", "IC/RrC.i"},
    {"IC13", "IC/CcRr+.i"},
    {"IC14", "IC/RRR.i"},
    {"IC15", "IC/RFr.i", 0, "IC/RFr.iG"},
    {"IC16", "IC/Rr.i"},
    {"IC17", "IC/RrRr"},
    {"TB01", "TB/Cc.g"},
    {"TB02", "TB/Cc.w"},
    {"TB03", "TB/CCc.c"},
    {"TB04", "TB/CCc.w"},
    {"TB05", "TB/Ccc.g"},
    {"TB06", "TB/CcCC.c"},
    {"TB07", "TB/CcRR!.c"},
    {"TB08", "TB/CcRR.w", 0, "TB/CcRR.wG"},
    {"TB09", "TB/CcRC.c"},
    {"TB10", "TB/CcRC.g"},
    {"TB11", "TB/CcR.c", 0, "TB/CcR.cG"},
    {"TB12", "TB/CcR!.w"},
    {"TB13", "TB/CccR.w"},
    {"TB14", "TB/CcCc.w"},
    {"TB15", "TB/CFc.w"},
    {"TB16", "TB/CR"},
    {"TB17", "TB/CRc.g"},
    {"TB18", "TB/CRc.w"},
    {"TB19", "TB/CRcR.w"},
    {"TB20", "TB/LRRR"},
    {"TB21", "TB/RCc.g"},
    {"TB22", "TB/RCc!.g"},
    {"TB23", "TB/RRC"},
    {"TB24", "TB/RRrr"},
});

}  // namespace

SavedTile saved_tile(const JsonFields& fields, std::string_view id) {
  // Case counts in an id. Version 4 has `BA.C` and `R1.CICI` for `BA/C` and `RI.1/CICI`.
  std::string plain(trimmed(normalize_typed(id)));
  if (plain.starts_with("R1.")) plain.replace(0, 3, "RI.1/");
  if (plain.find('/') == std::string::npos && plain.find('.') == 2) plain[2] = '/';
  for (const TileIds& ids : kTileIds) {
    if (!plain.empty() && (plain == ids.id || plain == ids.garden_id))
      return {Tile::named(ids.name).value(), plain == ids.garden_id, ids.rotation};
  }
  fields.fail(tr("the tile {tile} is not supported", in_quotes(id)));
}

Rotation saved_rotation(const JsonFields& fields, std::string_view name) {
  const boost::json::value* value = fields.find(name);
  const std::string given = value != nullptr && value->is_string()
                                ? keyword(value->get_string())
                                : std::to_string(fields.require<int>(name));
  for (Rotation rotation = 0; rotation < kSides; ++rotation) {
    if (given == std::to_string(90 * rotation) || given == fmt::format("r{}", 90 * rotation))
      return rotation;
  }
  fields.fail(tr("{field} is R0, R90, R180 or R270", in_quotes(name)));
}

}  // namespace parlor::carcassonne
