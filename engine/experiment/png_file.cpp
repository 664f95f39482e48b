// Reads and writes pictures as the samples that they store: 16 bits stay exact, and no gamma is applied.
#include "experiment/data_formats.h"

#include <QIODevice>

#include <png.h>

#include <cmath>
#include <cstring>

namespace clatelier {

namespace {

constexpr std::size_t mostChannels = 4;

/// Owns libpng's state, and turns its longjmp into a Failure.
class PngSession
{
public:
    enum class Purpose : std::uint8_t { Reading, Writing };

    explicit PngSession(Purpose purpose) : m_purpose(purpose)
    {
        const auto create = purpose == Purpose::Reading ? png_create_read_struct : png_create_write_struct;
        m_png = create(PNG_LIBPNG_VER_STRING, this, &PngSession::onError, [](png_structp, png_const_charp) {});
        m_info = png_create_info_struct(m_png);
        if (m_info == nullptr) {
            destroy();
            throw std::bad_alloc();
        }
        png_set_user_limits(m_png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    }
    PngSession(const PngSession &) = delete;
    PngSession &operator=(const PngSession &) = delete;
    ~PngSession() { destroy(); }

    /// An error jumps out of `calls`, so they must own nothing that has a destructor.
    void run(const std::function<void(png_structp, png_infop)> &calls)
    {
        if (setjmp(png_jmpbuf(m_png)) == 0) {
            calls(m_png, m_info);
            return;
        }
        const Text cause = m_purpose == Purpose::Reading ? Text::tr("This is not a PNG file, or it is damaged.")
                                                         : Text::tr("The buffer cannot be written as a PNG file.");
        throw Failure(badInput("bad-png", cause).quoting(m_error));
    }

private:
    static void onError(png_structp png, png_const_charp message)
    {
        static_cast<PngSession *>(png_get_error_ptr(png))->m_error = QString::fromLatin1(message);
        png_longjmp(png, 1);
    }

    void destroy()
    {
        if (m_purpose == Purpose::Reading)
            png_destroy_read_struct(&m_png, &m_info, nullptr);
        else
            png_destroy_write_struct(&m_png, &m_info);
    }

    Purpose m_purpose;
    png_structp m_png = nullptr;
    png_infop m_info = nullptr;
    QString m_error;
};

struct Picture
{
    std::uint64_t width = 0;
    std::uint64_t height = 0;
    std::size_t channels = 0;
    /// 1, or 2 with the high byte first.
    std::size_t sampleSize = 0;
    std::vector<png_byte> samples;

    [[nodiscard]] unsigned brightest() const { return sampleSize == 1 ? 0xFF : 0xFFFF; }
    [[nodiscard]] unsigned sample(std::uint64_t index) const
    {
        return sampleSize == 1 ? samples[index] : (samples[2 * index] * 256U) + samples[(2 * index) + 1];
    }

    /// As grey, grey and alpha, RGB or RGBA, for one to four `lanes`.
    [[nodiscard]] std::array<unsigned, mostChannels> pixel(std::uint64_t index, std::size_t lanes) const
    {
        const std::uint64_t first = index * channels;
        const unsigned red = sample(first);
        const unsigned green = channels > 2 ? sample(first + 1) : red;
        const unsigned blue = channels > 2 ? sample(first + 2) : red;
        const unsigned alpha = channels % 2 == 0 ? sample(first + channels - 1) : brightest();
        if (lanes > 2)
            return {red, green, blue, alpha};
        return {((299 * red) + (587 * green) + (114 * blue) + 500) / 1000, alpha};
    }
};

void takePngBytes(png_structp png, png_bytep to, std::size_t count)
{
    QByteArrayView &rest = *static_cast<QByteArrayView *>(png_get_io_ptr(png));
    if (std::cmp_greater(count, rest.size()))
        png_error(png, "Unexpected end of file");
    std::memcpy(to, rest.data(), count);
    rest = rest.sliced(static_cast<qsizetype>(count));
}

Picture decodePng(QByteArrayView rest)
{
    // No deflate stream expands by more, so a header that promises more is damaged and needs no memory.
    constexpr std::uint64_t greatestExpansion = 1040;
    PngSession session(PngSession::Purpose::Reading);
    Picture picture;
    int passes = 1;
    session.run([&](png_structp png, png_infop info) {
        png_set_read_fn(png, &rest, takePngBytes);
        png_read_info(png, info);
        picture.width = png_get_image_width(png, info);
        picture.height = png_get_image_height(png, info);
        if (png_get_rowbytes(png, info) > greatestExpansion * static_cast<std::uint64_t>(rest.size()) / picture.height)
            png_error(png, "Not enough image data");
        png_set_expand(png);
        passes = png_set_interlace_handling(png);
        png_read_update_info(png, info);
        picture.channels = png_get_channels(png, info);
        picture.sampleSize = png_get_bit_depth(png, info) / 8;
    });
    const std::uint64_t rowSize = picture.width * picture.channels * picture.sampleSize;
    requireMemory(productOf({rowSize, picture.height}));
    picture.samples.resize(rowSize * picture.height);
    session.run([&](png_structp png, png_infop) {
        for (int pass = 0; pass < passes; ++pass) {
            for (std::uint64_t row = 0; row < picture.height; ++row)
                png_read_row(png, &picture.samples[row * rowSize], nullptr);
        }
        png_read_end(png, nullptr);
    });
    return picture;
}

void requirePixelType(const DataType &type)
{
    if (type.leaves.size() > mostChannels) {
        refuseData(
            "not-pixels",
            Text::tr("A pixel has one to four numbers, and the type `%1` has %2.").args(type.name, type.leaves.size()),
            Text::tr("Use a type such as `uchar4` or `float`, or a file that ends in `.npy`."));
    }
}

/// 1 or 2 bytes: the fewest that keep every value.
std::size_t sampleSizeFor(const Buffer &buffer)
{
    std::size_t size = 1;
    for (std::size_t leaf = 0; leaf < buffer.type.leaves.size(); ++leaf) {
        const Scalar scalar = buffer.type.leaves[leaf].scalar;
        if (isFloating(scalar) || scalar == Scalar::UShort) {
            size = 2;
            continue;
        }
        for (std::uint64_t element = 0, count = buffer.count(); scalar != Scalar::UChar && element < count; ++element) {
            const Number number = *buffer.value(element, leaf);
            if (number.bits() > 0xFFFF) {
                refuseData("out-of-range",
                           Text::tr("`%1` is %2, and a PNG file holds 0 to 65535.")
                               .args(buffer.cellName(element, leaf), number.toString()),
                           Text::tr("Save it as `.npy` or `.csv`."));
            }
            size = number.bits() > 0xFF ? 2 : size;
        }
    }
    return size;
}

unsigned sampleOf(Number number)
{
    if (!number.isReal())
        return static_cast<unsigned>(number.bits());
    return number.toReal() > 0 ? static_cast<unsigned>(std::lround(std::min(number.toReal(), 1.0) * 0xFFFF)) : 0;
}

} // namespace

Buffer readPng(const Buffer &wanted, const QByteArray &bytes)
{
    requirePixelType(wanted.type);
    Picture picture = decodePng(bytes);
    const std::vector<DataType::Leaf> &leaves = wanted.type.leaves;
    if (picture.sampleSize == 2 &&
        std::ranges::any_of(leaves, [](const auto &leaf) { return sizeOf(leaf.scalar) == 1; })) {
        refuseData("out-of-range",
                   Text::tr("The picture has 16 bits a sample, which do not fit the type `%1`.").args(wanted.type.name),
                   Text::tr("Use a type of `ushort` or `float`."));
    }
    Shape found = {picture.width, picture.height};
    // Many kernels take a colour picture as a plain array, with the channels of each pixel side by side.
    if (leaves.size() == 1 && picture.channels > 1 && !wanted.shape.empty() &&
        wanted.count() == productOf(found, picture.channels)) {
        found.insert(found.begin(), picture.channels);
        picture.channels = 1;
    }
    Buffer buffer = allocateFor(wanted, found);
    std::byte *to = buffer.bytes.writableData();
    for (std::uint64_t element = 0, count = buffer.count(); element < count; ++element, to += wanted.type.size) {
        const std::array<unsigned, mostChannels> pixel = picture.pixel(element, leaves.size());
        for (std::size_t lane = 0; lane < leaves.size(); ++lane) {
            const DataType::Leaf &leaf = leaves[lane];
            if (leaf.scalar == Scalar::UChar)
                to[leaf.offset] = static_cast<std::byte>(pixel[lane]);
            else if (isFloating(leaf.scalar))
                storeNumber(leaf.scalar, Number::fromReal(1.0 * pixel[lane] / picture.brightest()), to + leaf.offset);
            else
                storeNumber(leaf.scalar, Number::fromSigned(pixel[lane]), to + leaf.offset);
        }
    }
    return buffer;
}

void writePng(QIODevice &file, const Buffer &buffer)
{
    static constexpr std::array colourTypes = {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GRAY_ALPHA, PNG_COLOR_TYPE_RGB,
                                               PNG_COLOR_TYPE_RGB_ALPHA};
    requirePixelType(buffer.type);
    const std::size_t lanes = buffer.type.leaves.size();
    const std::size_t sampleSize = sampleSizeFor(buffer);
    const std::uint64_t width = buffer.extent(0);
    const std::uint64_t height = buffer.extent(1) * buffer.extent(2);
    std::vector<png_byte> row(width * lanes * sampleSize);

    PngSession session(PngSession::Purpose::Writing);
    session.run([&](png_structp png, png_infop info) {
        const auto give = [](png_structp writer, png_bytep bytes, std::size_t count) {
            static_cast<QIODevice *>(png_get_io_ptr(writer))
                ->write(reinterpret_cast<const char *>(bytes), static_cast<qint64>(count));
        };
        png_set_write_fn(png, &file, give, [](png_structp) {});
        if (std::max(width, height) > PNG_UINT_31_MAX)
            png_error(png, "Image too large");
        png_set_IHDR(png, info, static_cast<png_uint_32>(width), static_cast<png_uint_32>(height),
                     static_cast<int>(8 * sampleSize), colourTypes[lanes - 1], PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_write_info(png, info);
        for (std::uint64_t y = 0; y < height; ++y) {
            png_byte *to = row.data();
            for (std::uint64_t index = 0; index < width * lanes; ++index) {
                const unsigned sample = sampleOf(*buffer.value((y * width) + (index / lanes), index % lanes));
                if (sampleSize == 2)
                    *to++ = static_cast<png_byte>(sample >> 8U);
                *to++ = static_cast<png_byte>(sample);
            }
            png_write_row(png, row.data());
        }
        png_write_end(png, nullptr);
    });
}

} // namespace clatelier
