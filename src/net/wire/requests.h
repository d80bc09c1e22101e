#pragma once

#include "server/tables/table_request.h"
#include "net/wire/fields.h"

/// What a client may ask of a table.
namespace parlor::net {

Result<TableOrder> read_order(Fields& fields);
Result<Entry> read_action(Fields& fields, const Player& player);
Result<Entry> read_command(Fields& fields, const Player& player);

/// A message of a stream, which is either of those.
Result<Entry> read_entry(Fields& fields, const Player& player);

}  // namespace parlor::net
