#include "runtime/image_binding.h"

#include "findings/nearest_name.h"
#include "runtime/job_plan.h"
#include "runtime/opencl_constants.h"

namespace clatelier {

namespace {

struct ChannelType
{
    Scalar scalar;
    /// That of the read_image function which takes it.
    std::uint8_t suffix;
    cl_channel_type code;
    const char *name;
};

constexpr auto channelTypes = std::to_array<ChannelType>({
    {Scalar::UChar, 'f', CL_UNORM_INT8, "CL_UNORM_INT8"},
    {Scalar::UShort, 'f', CL_UNORM_INT16, "CL_UNORM_INT16"},
    {Scalar::Char, 'f', CL_SNORM_INT8, "CL_SNORM_INT8"},
    {Scalar::Short, 'f', CL_SNORM_INT16, "CL_SNORM_INT16"},
    {Scalar::Half, 'f', CL_HALF_FLOAT, "CL_HALF_FLOAT"},
    {Scalar::Float, 'f', CL_FLOAT, "CL_FLOAT"},
    {Scalar::UChar, 'u', CL_UNSIGNED_INT8, "CL_UNSIGNED_INT8"},
    {Scalar::UShort, 'u', CL_UNSIGNED_INT16, "CL_UNSIGNED_INT16"},
    {Scalar::UInt, 'u', CL_UNSIGNED_INT32, "CL_UNSIGNED_INT32"},
    {Scalar::Char, 'i', CL_SIGNED_INT8, "CL_SIGNED_INT8"},
    {Scalar::Short, 'i', CL_SIGNED_INT16, "CL_SIGNED_INT16"},
    {Scalar::Int, 'i', CL_SIGNED_INT32, "CL_SIGNED_INT32"},
});

using Choices = std::initializer_list<std::pair<QLatin1StringView, cl_uint>>;

cl_uint chosenAmong(const Value &value, Choices choices)
{
    const QString word = value.toText().remove(u'"');
    QStringList names;
    for (const auto &[name, code] : choices) {
        if (word == name)
            return code;
        names.append(name);
    }
    throw Failure(
        badInput("unknown-choice", Text::tr("`%1` cannot be `%2`.").args(value.key, word), suggestName(word, names)));
}

} // namespace

void makeImage(JobBuffer &job, const Buffer &buffer, const BufferSpec &spec, const KernelParameter &parameter)
{
    const std::size_t dimensions = parameter.kind == KernelParameter::Kind::Image2d ? 2 : 3;
    if (buffer.shape.size() != dimensions) {
        throw Failure(
            invalidLaunch("image-shape",
                          Text::tr("The parameter `%1` is an image of %n dimension(s), and `%2` has the shape %3.",
                                   nullptr, static_cast<std::int64_t>(dimensions))
                              .args(parameter.name, buffer.name, formatShape(buffer.shape)),
                          Text::tr("Give the buffer %n size(s).", nullptr, static_cast<std::int64_t>(dimensions))));
    }
    const std::size_t lanes = buffer.type.leaves.size();
    const std::optional<Scalar> scalar =
        buffer.type.isDense() && (lanes <= 2 || lanes == 4) ? buffer.type.commonScalar() : std::nullopt;
    const auto isAllowed = [&](const ChannelType &type) {
        return type.scalar == scalar &&
               (spec.channels.isEmpty() || (spec.channels == "integer"_L1) == (type.suffix != 'f'));
    };
    const auto *const first = std::ranges::find_if(channelTypes, isAllowed);
    if (first == channelTypes.end()) {
        throw Failure(invalidLaunch(
            "image-type", Text::tr("The image `%1` cannot hold `%2`.").args(buffer.name, buffer.type.name),
            Text::tr("A pixel has 1, 2 or 4 numbers of up to 32 bits: use a type such as `uchar4` or `float`.")));
    }
    const auto *const chosen = std::ranges::find_if(channelTypes, [&](const ChannelType &type) {
        return isAllowed(type) && (job.channelType == 0 || job.channelType == type.code) &&
               (parameter.imageSuffix == 0 || parameter.imageSuffix == type.suffix);
    });
    if (chosen == channelTypes.end()) {
        const auto suffixOf = [](int letter) { return letter == 'u' ? u"ui"_s : QString(QChar(letter)); };
        const auto *const fixed = std::ranges::find(channelTypes, job.channelType, &ChannelType::code);
        throw Failure(
            invalidLaunch("image-function",
                          Text::tr("The image `%1` holds `%2`, which the image functions ending in `%3` cannot take.")
                              .args(buffer.name, buffer.type.name, suffixOf(parameter.imageSuffix)),
                          Text::tr("Use `read_image%1` and `write_image%1`, or give the image another type.")
                              .args(suffixOf((fixed == channelTypes.end() ? first : fixed)->suffix))));
    }
    job.imageShape = buffer.shape;
    job.channelOrder = lanes == 1 ? CL_R : (lanes == 2 ? CL_RG : CL_RGBA);
    job.channelType = chosen->code;
}

DataType pixelTypeOf(const JobBuffer &image)
{
    const auto *const channel = std::ranges::find(channelTypes, image.channelType, &ChannelType::code);
    const Scalar scalar = channel == channelTypes.end() ? Scalar::UChar : channel->scalar;
    const std::uint64_t lanes = image.size / std::max<std::uint64_t>(productOf(image.imageShape, sizeOf(scalar)), 1);
    return DataType::of(scalar, lanes == 2 || lanes == 4 ? lanes : 1);
}

JobArgument samplerArgument(const Evaluator &evaluator, const QString &name, const Value *given)
{
    if (given == nullptr || given->find(u"sampler"_s) == nullptr) {
        throw Failure(invalidLaunch(
            "missing-sampler", Text::tr("The parameter `%1` needs a sampler.").args(name),
            Text::tr("Give it as `%1 = { sampler = \"clamp_to_edge\" }` among the launch's arguments.").args(name)));
    }
    JobArgument sampler{.kind = JobArgument::Kind::Sampler, .filterMode = CL_FILTER_NEAREST};
    for (const Value &item : given->items) {
        if (item.key == "sampler"_L1) {
            sampler.addressingMode = chosenAmong(item, {{"none"_L1, CL_ADDRESS_NONE},
                                                        {"clamp_to_edge"_L1, CL_ADDRESS_CLAMP_TO_EDGE},
                                                        {"clamp"_L1, CL_ADDRESS_CLAMP},
                                                        {"repeat"_L1, CL_ADDRESS_REPEAT},
                                                        {"mirrored_repeat"_L1, CL_ADDRESS_MIRRORED_REPEAT}});
        } else if (item.key == "filter"_L1) {
            sampler.filterMode =
                chosenAmong(item, {{"nearest"_L1, CL_FILTER_NEAREST}, {"linear"_L1, CL_FILTER_LINEAR}});
        } else if (item.key == "normalized"_L1) {
            sampler.normalizedCoordinates =
                item.text == "true"_L1 || (item.text != "false"_L1 && evaluator.number(item).toReal() != 0);
        } else {
            throw Failure(badInput("unknown-key", Text::tr("A sampler has no `%1`.").args(item.key),
                                   suggestName(item.key, {u"sampler"_s, u"filter"_s, u"normalized"_s})));
        }
    }
    if ((sampler.addressingMode == CL_ADDRESS_REPEAT || sampler.addressingMode == CL_ADDRESS_MIRRORED_REPEAT) &&
        !sampler.normalizedCoordinates) {
        throw Failure(invalidLaunch(
            "sampler-repeat",
            Text::tr("The sampler `%1` repeats, which works only with coordinates from 0 to 1.").args(name),
            Text::tr("Add `normalized = true`, or use `clamp_to_edge`.")));
    }
    return sampler;
}

QString channelOrderOf(const JobBuffer &image)
{
    return image.channelOrder == CL_R ? u"CL_R"_s : (image.channelOrder == CL_RG ? u"CL_RG"_s : u"CL_RGBA"_s);
}

QString channelTypeOf(const JobBuffer &image)
{
    return QString::fromLatin1(std::ranges::find(channelTypes, image.channelType, &ChannelType::code)->name);
}

void checkImage(const JobBuffer &job, const Buffer &buffer, const Device &device)
{
    const auto refuse = [](QLatin1StringView id, const Text &title, const Text &hint) {
        return Failure({FindingKind::DeviceLimit, id, title, {}, hint});
    };
    if (device.number("CL_DEVICE_IMAGE_SUPPORT") == 0)
        throw refuse("no-images"_L1, Text::tr("This device has no images."),
                     Text::tr("Pass `%1` as a `global` pointer, or choose another device.").args(buffer.name));
    const bool isFlat = job.imageShape.size() == 2;
    Shape largest;
    for (const std::string side : {"WIDTH", "HEIGHT", "DEPTH"}) {
        if (largest.size() < job.imageShape.size())
            largest.push_back(device.number((isFlat ? "CL_DEVICE_IMAGE2D_MAX_" : "CL_DEVICE_IMAGE3D_MAX_") + side));
    }
    if (!std::ranges::equal(job.imageShape, largest, std::less_equal())) {
        throw refuse("image-too-large"_L1,
                     Text::tr("The image `%1` is %2, and this device allows %3.")
                         .args(buffer.name, formatShape(job.imageShape), formatShape(largest)),
                     Text::tr("Make it smaller, or pass it as a `global` pointer."));
    }
    const std::string order = channelOrderOf(job).toStdString();
    const std::string type = channelTypeOf(job).toStdString();
    const std::vector<ImageFormat> &formats = device.description.imageFormats;
    if (!formats.empty() && std::ranges::none_of(formats, [&](const ImageFormat &format) {
            return format.order == order && format.type == type &&
                   (isFlat ? format.read2d || format.write2d : format.read3d || format.write3d);
        })) {
        throw refuse("image-format"_L1,
                     Text::tr("This device has no images of `%1` (%2, %3).").args(buffer.type.name, order, type),
                     Text::tr("Every device with images takes `uchar4` and `float4`."));
    }
}

} // namespace clatelier
