#pragma once

#include <memory>

#include "store/mail_store.h"
#include "store/sqlite/worker.h"

namespace parlor::sqlite {

std::unique_ptr<MailStore> make_mail_store(Worker& writer, Worker& reader);

}  // namespace parlor::sqlite
