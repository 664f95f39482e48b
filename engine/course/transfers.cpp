#include "course/transfers.h"

#include <cstring>
#include <map>

namespace clatelier {

namespace {

Transfer transferOf(const ObservedCommand &command)
{
    return {command.call, command.buffers.empty() ? noIndex : command.buffers.front(), command.bytes, command.contents};
}

QByteArrayView viewOf(const Blob &blob)
{
    return {blob.data(), std::ssize(blob)};
}

template <typename From, typename To>
QByteArray convertedBytes(const QByteArray &bytes)
{
    QByteArray converted;
    for (std::size_t at = 0; at + sizeof(From) <= static_cast<std::size_t>(bytes.size()); at += sizeof(From)) {
        From from = 0;
        std::memcpy(&from, bytes.constData() + at, sizeof from);
        const auto to = static_cast<To>(from);
        converted.append(reinterpret_cast<const char *>(&to), sizeof to);
    }
    return converted;
}

/// Adds `bytes`, and what they become in `result` if they are of the other floating type.
void addPiece(QByteArrayList &pieces, const QByteArray &bytes, const Buffer &result)
{
    pieces.append(bytes);
    if (const Scalar scalar = result.type.leaves.front().scalar; scalar == Scalar::Float)
        pieces.append(convertedBytes<double, float>(bytes));
    else if (scalar == Scalar::Double)
        pieces.append(convertedBytes<float, double>(bytes));
}

/// A piece may be padded, so half of it is enough, and less at the very end.
bool isMadeOf(const Buffer &result, const QByteArrayList &pieces)
{
    const auto element = static_cast<qsizetype>(result.type.size);
    QByteArrayView rest = viewOf(result.bytes);
    // Pieces that overlap or begin alike leave several ways on.
    std::vector<bool> isReached(result.count() + 1);
    isReached.front() = true;
    for (std::size_t at = 0; !rest.isEmpty() && !isReached.back(); ++at, rest = rest.sliced(element)) {
        for (const QByteArray &piece : isReached[at] ? pieces : QByteArrayList()) {
            const qsizetype same = std::ranges::mismatch(rest, piece).in1 - rest.begin();
            if (same == rest.size() || 2 * same >= piece.size())
                isReached[at + (same / element)] = true;
        }
    }
    return isReached.back();
}

/// By buffer: the first call after which it may hold the work of a kernel.
std::map<int, int> workedOnIn(const Observation &seen)
{
    std::map<int, int> since;
    for (const ObservedCommand &command : seen.commands) {
        if (command.kind == CommandKind::Kernel) {
            since.emplace(noIndex, command.call);
            for (const int buffer : command.buffers) {
                since.emplace(buffer, command.call);
                since.emplace(seen.objects[buffer].parent, command.call);
            }
        } else if (command.kind == CommandKind::Copy && !command.buffers.empty() &&
                   since.contains(command.buffers.front())) {
            since.emplace(command.buffers.back(), command.call);
        }
    }
    for (int index = 0; index < std::ssize(seen.objects); ++index) {
        if (const int parent = seen.objects[index].parent; parent != noIndex && since.contains(parent))
            since.emplace(index, since.at(parent));
    }
    return since;
}

/// An input that is its own result, or zeros, may well have gone up.
bool isTelling(const Buffer &result, const std::vector<Buffer> &inputs)
{
    const auto holdsIt = [&result](const Buffer &input) {
        QByteArrayList forms;
        addPiece(forms, viewOf(input.bytes).toByteArray(), result);
        return isMadeOf(result, forms);
    };
    return viewOf(result.bytes).count('\0') < std::ssize(result.bytes) && std::ranges::none_of(inputs, holdsIt);
}

} // namespace

std::vector<Transfer> uploadsIn(const Observation &seen)
{
    std::vector<Transfer> all;
    for (int index = 0; index < std::ssize(seen.objects); ++index) {
        if (const ObservedObject &object = seen.objects[index]; object.startsFilled)
            all.push_back({object.createdBy, index, object.bytes, object.contents});
    }
    for (const ObservedCommand &command : seen.commands) {
        if (command.kind == CommandKind::Upload || (command.kind == CommandKind::Unmap && !command.contents.isEmpty()))
            all.push_back(transferOf(command));
    }
    std::ranges::sort(all, {}, &Transfer::call);
    return all;
}

std::vector<Transfer> downloadsIn(const Observation &seen)
{
    std::vector<Transfer> all;
    for (const ObservedCommand &command : seen.commands) {
        if (command.kind == CommandKind::Download || (command.kind == CommandKind::Map && command.isMappedForReading))
            all.push_back(transferOf(command));
    }
    return all;
}

bool comesFromKernel(const Buffer &result, const std::vector<Buffer> &inputs, const Observation &seen)
{
    const std::map<int, int> workedOn = workedOnIn(seen);
    const std::vector<Transfer> downloads = downloadsIn(seen);
    QByteArrayList fetched;
    for (const Transfer &download : downloads) {
        if (const auto work = workedOn.find(download.buffer); work == workedOn.end() || work->second > download.call)
            continue;
        if (download.contents.isEmpty())
            return true;
        addPiece(fetched, download.contents, result);
    }
    if (!isMadeOf(result, fetched))
        return false;
    QByteArrayList sent;
    for (const Transfer &upload : uploadsIn(seen)) {
        const auto broughtIt = [&upload](const Transfer &download) {
            return download.call < upload.call && download.contents == upload.contents;
        };
        if (std::ranges::none_of(downloads, broughtIt))
            addPiece(sent, upload.contents, result);
    }
    return !isMadeOf(result, sent) || !isTelling(result, inputs);
}

} // namespace clatelier
