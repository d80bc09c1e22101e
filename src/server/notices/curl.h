#pragma once

#include <curl/curl.h>

#include <memory>
#include <string>

namespace parlor {

template <class T>
using CurlOwned = std::unique_ptr<T, void (*)(T*)>;

/// Empty if the URL has no such part.
inline std::string url_part(CURLU* url, CURLUPart which, unsigned flags = 0) {
  char* text = nullptr;
  curl_url_get(url, which, &text, flags);
  const CurlOwned<void> owner(text, curl_free);
  return text == nullptr ? "" : text;
}

}  // namespace parlor
