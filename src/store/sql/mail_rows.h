#pragma once

#include <memory>

#include "store/mail_store.h"
#include "store/sql/worker.h"

namespace parlor::sql {

std::unique_ptr<MailStore> make_mail_store(Worker& writer, Worker& reader);

}  // namespace parlor::sql
