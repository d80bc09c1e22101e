#include "server/mail/address.h"

#include <algorithm>

#include "base/text.h"

namespace parlor {
namespace {

// RFC 5321, section 4.5.3.1.
constexpr std::size_t kLongestAddress = 254;
constexpr std::size_t kLongestLocalPart = 64;

/// Whether the text is words of letters, digits and `extras`, separated by single dots.
bool is_dotted(std::string_view text, std::string_view extras) {
  const auto allowed = [extras](char c) {
    return is_lower(to_lower(c)) || is_digit(c) || extras.find(c) != std::string_view::npos;
  };
  return std::ranges::all_of(split(text, '.'), [&allowed](std::string_view word) {
    return !word.empty() && std::ranges::all_of(word, allowed);
  });
}

}  // namespace

Result<std::string> clean_address(std::string_view typed) {
  const std::string address(trimmed(normalize_typed(typed)));
  const auto bad = [&address](const Message& why) {
    return refuse(Code::kBadEmail,
                  tr("{address} is not an e-mail address: {cause}", in_quotes(address), why));
  };
  const auto parts = split(address, '@');
  if (parts.size() != 2) return bad(tr("it needs one @, as in otter@example.org"));
  if (std::ranges::any_of(address, [](unsigned char c) { return c >= 0x80; }))
    return bad(tr("write it in ASCII, and an international domain in its xn-- form"));
  const std::string_view local = parts.front();
  const std::string_view domain = parts.back();
  if (address.size() > kLongestAddress || local.size() > kLongestLocalPart)
    return bad(tr("it is too long"));
  // ! and % are refused, since an old relay would use them to forward the mail to another host.
  if (!is_dotted(local, "#$&'*+-/=?^_`{|}~")) return bad(tr("look at the part before the @"));
  if (!is_dotted(domain, "-") || domain.find('.') == std::string_view::npos)
    return bad(tr("after the @ comes a domain, such as example.org"));
  return std::string(local) + '@' + fold_case(domain);
}

std::string inbox_of(std::string_view address) {
  std::string local(address.substr(0, address.find_first_of("+@")));
  std::erase(local, '.');
  return fold_case(local.append(address.substr(address.find('@'))));
}

}  // namespace parlor
