#include "base/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <new>

namespace parlor {

constexpr int kWithGzipHeader = MAX_WBITS + 16;

Result<std::string> gunzip(std::string_view bytes) {
  constexpr std::size_t kMaxOutputBytes = std::size_t{64} * 1024 * 1024;
  z_stream stream{};
  if (inflateInit2(&stream, kWithGzipHeader) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());

  std::string text;
  std::array<char, 65536> block{};
  while (true) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = block.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    text.append(block.data(), block.size() - stream.avail_out);
    if (text.size() > kMaxOutputBytes)
      return refuse(Code::kTooLarge, tr("unpacks to more than 64 MiB"));
    if (status == Z_STREAM_END) {
      if (!is_gzip(bytes.substr(bytes.size() - stream.avail_in))) return text;
      inflateReset(&stream);
    } else if (status != Z_OK) {
      return refuse(Code::kMalformed, status == Z_BUF_ERROR ? tr("the gzip data is cut short")
                                                            : tr("the gzip data is damaged"));
    }
  }
}

std::string gzip(std::string_view bytes) {
  constexpr int kDefaultMemoryLevel = 8;
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, kWithGzipHeader, kDefaultMemoryLevel,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, deflateEnd);
  std::string compressed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(compressed.data());
  stream.avail_out = static_cast<uInt>(compressed.size());
  deflate(&stream, Z_FINISH);
  compressed.resize(stream.total_out);
  return compressed;
}

}  // namespace parlor
