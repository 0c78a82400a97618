#include "sim/persist/record_reader.hpp"

namespace gabion::persist {

Result<RecordReader> RecordReader::open(std::unique_ptr<std::istream> stream) {
    RecordReader reader(std::move(stream));
    std::string start;
    reader.read(start, Header::kSize);
    const auto header = read_header(start, FileKind::replay);
    GABION_TRY(header);
    reader.header_ = *header;
    reader.size_ = static_cast<std::uint64_t>(reader.stream_->seekg(0, std::ios::end).tellg());
    reader.seek({});
    return reader;
}

void RecordReader::read(std::string& bytes, std::size_t count) {
    const std::size_t before = bytes.size();
    bytes.resize(before + count);
    stream_->read(bytes.data() + before, static_cast<std::streamsize>(count));
    bytes.resize(before + static_cast<std::size_t>(stream_->gcount()));
}

void RecordReader::seek(RecordPosition position) {
    position_ = position;
    stream_->clear();
    stream_->seekg(static_cast<std::streamoff>(position.offset));
}

tl::expected<Record, ReplayEnding> RecordReader::next() {
    std::string bytes;
    read(bytes, Record::kPayloadAt);
    if (bytes.size() < Record::kPayloadAt) return tl::unexpected(ReplayEnding::truncated);
    const auto kind = static_cast<RecordKind>(bytes[0]);
    const std::size_t length = get_integer<std::uint32_t>(bytes, 1);
    const std::string_view lead = std::string_view(bytes).substr(0, Record::kLead);
    if (get_integer<std::uint16_t>(bytes, Record::kLead) != record_check<std::uint16_t>(lead, position_.number))
        return tl::unexpected(ReplayEnding::corrupt);
    if (position_.offset + Record::kFraming + length > size_) return tl::unexpected(ReplayEnding::truncated);
    if (length > kLargestUnpacked || !is_known(kind)) return tl::unexpected(ReplayEnding::corrupt);

    read(bytes, length + sizeof(std::uint32_t));
    if (bytes.size() < Record::kFraming + length) return tl::unexpected(ReplayEnding::truncated);
    const std::string_view checked = std::string_view(bytes).substr(0, Record::kPayloadAt + length);
    if (get_integer<std::uint32_t>(bytes, checked.size()) != record_check<std::uint32_t>(checked, position_.number))
        return tl::unexpected(ReplayEnding::corrupt);
    position_ = {position_.offset + bytes.size(), position_.number + 1};
    bytes.resize(checked.size());
    bytes.erase(0, Record::kPayloadAt);
    return Record{kind, std::move(bytes)};
}

}  // namespace gabion::persist
