#pragma once

#include "engine/rules.h"

namespace parlor {
/// The files of sql/migrations, which CMake embeds.
std::span<const EmbeddedFile> mahjong_migrations();
}  // namespace parlor

namespace parlor::mahjong {

const Rules& rules();

}  // namespace parlor::mahjong
