#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include "base/refusal.h"

namespace parlor::sqlite {

/// Held for as long as a server owns a database. The system releases it however the server ends.
using OwnerLock = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Creates the database file if there is none. Only its owner may read it, since it holds every
/// secret.
Result<OwnerLock> take_ownership(const std::string& path);

std::string lock_file_of(const std::string& path);

}  // namespace parlor::sqlite
