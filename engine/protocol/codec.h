// Turns a variant of messages into a frame and back: CBOR for the fields, with the blobs beside it as bytes.
#pragma once

#include "system/channel.h"

#include <nlohmann/json.hpp>

#include <variant>

/// Lists the fields that travel. One that the sender lacks keeps its default, so fields can be added freely.
/// None may be a real number.
#define CLATELIER_MESSAGE NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT

namespace clatelier {

/// Throws a ChannelError, or the library's own exception.
nlohmann::json parseBody(const Frame &frame);

template <typename Variant>
Frame encodeMessage(const Variant &variant)
{
    return std::visit(
        [&](const auto &message) {
            Frame frame{nlohmann::json::to_cbor(nlohmann::json::array({variant.index(), message})), {}};
            if constexpr (requires { message.blobs; })
                frame.blobs = message.blobs;
            return frame;
        },
        variant);
}

template <typename Variant, std::size_t Index = 0>
Variant decodeAlternative(std::size_t index, const nlohmann::json &fields, const Frame &frame)
{
    if constexpr (Index == std::variant_size_v<Variant>) {
        throw ChannelError(ChannelError::Cause::Garbled, "unknown message " + std::to_string(index));
    } else {
        if (index != Index)
            return decodeAlternative<Variant, Index + 1>(index, fields, frame);
        auto message = fields.get<std::variant_alternative_t<Index, Variant>>();
        if constexpr (requires { message.blobs; })
            message.blobs = frame.blobs;
        return message;
    }
}

template <typename Variant>
Variant decodeMessage(const Frame &frame)
{
    try {
        const nlohmann::json envelope = parseBody(frame);
        return decodeAlternative<Variant>(envelope.at(0).get<std::size_t>(), envelope.at(1), frame);
    } catch (const nlohmann::json::exception &error) {
        throw ChannelError(ChannelError::Cause::Garbled, error.what());
    }
}

} // namespace clatelier
