#include "net/websocket_frames.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include "base/text.h"

namespace parlor::net::websocket {
namespace {

constexpr unsigned kFinalBit = 0x80;
constexpr unsigned kCompressedBit = 0x40;
constexpr unsigned kReservedBits = 0x30;
constexpr unsigned kOpcodeBits = 0x0F;
constexpr unsigned kMaskedBit = 0x80;
constexpr std::size_t kMaskLength = 4;
/// The two values above this announce a length of two and of eight bytes.
constexpr std::size_t kLongestShortPayload = 125;
/// Every compressed message ends in this empty block, which is not sent.
constexpr std::string_view kEmptyBlock("\x00\x00\xff\xff", 4);

using StreamCloser = std::unique_ptr<z_stream, int (*)(z_stream*)>;

bool is_control_frame(Opcode opcode) { return opcode >= Opcode::kClose; }

bool is_utf8(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; }) || code_points(text);
}

void point_at(z_stream& stream, std::string_view input, std::string& output) {
  stream.next_in = reinterpret_cast<const Bytef*>(input.data());
  stream.avail_in = static_cast<uInt>(input.size());
  stream.next_out = reinterpret_cast<Bytef*>(output.data());
  stream.avail_out = static_cast<uInt>(output.size());
}

/// Stops after `most` bytes. Returns nothing for damaged data.
std::optional<std::string> decompress(std::string payload, std::size_t most) {
  constexpr std::size_t kBestPossibleRatio = 1032;
  z_stream stream{};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  const StreamCloser closer(&stream, inflateEnd);
  payload += kEmptyBlock;
  std::string message(std::min(most, payload.size() * kBestPossibleRatio), '\0');
  point_at(stream, payload, message);
  const int status = inflate(&stream, Z_SYNC_FLUSH);
  if (status != Z_OK && status != Z_STREAM_END) return std::nullopt;
  message.resize(stream.total_out);
  return message;
}

}  // namespace

struct MessageReader::Frame : Message {
  bool is_final;
  bool is_compressed;
};

std::nullopt_t MessageReader::fail(CloseCode error) {
  error_ = error;
  return std::nullopt;
}

std::optional<MessageReader::Frame> MessageReader::take_frame() {
  if (error_ || unread_.size() < 2) return std::nullopt;
  const auto byte = [this](std::size_t at) { return static_cast<unsigned char>(unread_[at]); };
  Frame frame{{static_cast<Opcode>(byte(0) & kOpcodeBits)},
              (byte(0) & kFinalBit) != 0,
              (byte(0) & kCompressedBit) != 0};
  std::uint64_t length = byte(1) & ~kMaskedBit;

  const bool begins = frame.opcode == Opcode::kText || frame.opcode == Opcode::kBinary;
  const bool is_next_data = begun_ ? frame.opcode == Opcode::kContinuation : begins;
  const bool fits_here =
      is_control_frame(frame.opcode)
          ? frame.opcode <= Opcode::kPong && frame.is_final && length <= kLongestShortPayload
          : is_next_data;
  if (!fits_here || (byte(0) & kReservedBits) != 0 || (byte(1) & kMaskedBit) == 0 ||
      (frame.is_compressed && !(begins && may_be_compressed_)))
    return fail(CloseCode::kProtocolError);

  std::size_t mask = 2;
  if (length > kLongestShortPayload) {
    mask += length == kLongestShortPayload + 1 ? 2 : 8;
    if (unread_.size() < mask) return std::nullopt;
    length = 0;
    for (std::size_t at = 2; at < mask; ++at) length = (length << 8U) | byte(at);
  }
  if (!is_control_frame(frame.opcode) && length > largest_ - fragments_.size())
    return fail(CloseCode::kTooBig);
  if (unread_.size() < mask + kMaskLength + length) return std::nullopt;

  frame.payload.assign(unread_, mask + kMaskLength, length);
  for (std::size_t at = 0; at < length; ++at)
    frame.payload[at] = static_cast<char>(frame.payload[at] ^ unread_[mask + (at % kMaskLength)]);
  unread_.erase(0, mask + kMaskLength + length);
  if (unread_.empty()) unread_.shrink_to_fit();
  return frame;
}

std::optional<Message> MessageReader::next() {
  while (auto frame = take_frame()) {
    if (is_control_frame(frame->opcode)) return Message{frame->opcode, std::move(frame->payload)};
    if (begun_) {
      fragments_ += frame->payload;
    } else {
      begun_ = frame->opcode;
      is_compressed_ = frame->is_compressed;
      fragments_ = std::move(frame->payload);
    }
    if (frame->is_final) return finish_message();
  }
  return std::nullopt;
}

std::optional<Message> MessageReader::finish_message() {
  Message message{std::exchange(begun_, {}).value(), std::exchange(fragments_, {})};
  if (is_compressed_) {
    auto plain = decompress(std::move(message.payload), largest_ + 1);
    if (!plain) return fail(CloseCode::kInvalidData);
    if (plain->size() > largest_) return fail(CloseCode::kTooBig);
    message.payload = *std::move(plain);
  }
  if (message.opcode == Opcode::kText && !is_utf8(message.payload))
    return fail(CloseCode::kInvalidData);
  return message;
}

void append_frame(std::string& bytes, Opcode opcode, std::string_view payload, bool is_compressed) {
  constexpr std::size_t kLongestHeader = 10;
  bytes.reserve(bytes.size() + kLongestHeader + payload.size());
  bytes += static_cast<char>(kFinalBit | (is_compressed ? kCompressedBit : 0) |
                             static_cast<unsigned>(opcode));
  if (payload.size() <= kLongestShortPayload) {
    bytes += static_cast<char>(payload.size());
  } else {
    const int length_bytes = payload.size() > UINT16_MAX ? 8 : 2;
    bytes += static_cast<char>(kLongestShortPayload + (length_bytes == 2 ? 1 : 2));
    for (int i = length_bytes - 1; i >= 0; --i)
      bytes += static_cast<char>(payload.size() >> (8 * i));
  }
  bytes += payload;
}

std::string compress(std::string_view message) {
  constexpr int kLevel = 6;
  constexpr int kMemoryLevel = 8;
  constexpr std::size_t kRoomForFlush = 16;
  z_stream stream{};
  if (deflateInit2(&stream, kLevel, Z_DEFLATED, -MAX_WBITS, kMemoryLevel, Z_DEFAULT_STRATEGY) !=
      Z_OK)
    throw std::bad_alloc();
  const StreamCloser closer(&stream, deflateEnd);
  std::string payload(deflateBound(&stream, message.size()) + kRoomForFlush, '\0');
  point_at(stream, message, payload);
  deflate(&stream, Z_SYNC_FLUSH);
  payload.resize(stream.total_out - kEmptyBlock.size());
  return payload;
}

std::string close_payload(CloseCode code) {
  const auto number = static_cast<unsigned>(code);
  return {static_cast<char>(number >> 8U), static_cast<char>(number)};
}

}  // namespace parlor::net::websocket
