#include "packs/archive.h"

#include <QDir>
#include <QScopeGuard>

#include <zip.h>

#include <array>

namespace clatelier {

namespace {

Failure damagedArchive(const QString &name, const char *words)
{
    return Failure(badInput("bad-archive", Text::tr("%1 cannot be read as a zip archive.").args(name),
                            Text::tr("It may be incomplete, or have a password."))
                       .quoting(QString::fromUtf8(words)));
}

/// `makeSource` may give null.
zip_t *openSource(const std::function<zip_source_t *(zip_error_t *)> &makeSource, int flags, const QString &name)
{
    zip_error_t error;
    zip_error_init(&error);
    const auto release = qScopeGuard([&error] { zip_error_fini(&error); });
    zip_source_t *source = makeSource(&error);
    zip_t *zip = source == nullptr ? nullptr : zip_open_from_source(source, flags, &error);
    if (zip == nullptr) {
        zip_source_free(source);
        throw damagedArchive(name, zip_error_strerror(&error));
    }
    return zip;
}

} // namespace

struct Archive::State
{
    QString name;
    QByteArray bytes;
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip{nullptr, zip_discard};
    std::map<QString, zip_uint64_t> indices;
};

Archive::Archive(const QString &path) : m_state(std::make_unique<State>(State{path}))
{
    if (!QFileInfo::exists(path))
        throw Failure(badInput("missing-file", Text::tr("There is no file %1.").args(path)));
    if (!QFileInfo(path).isFile())
        throw Failure(badInput("unreadable-file", Text::tr("%1 is a folder or a device, not a file.").args(path)));
    const auto source = [&path](zip_error_t *error) {
        return zip_source_file_create(QFile::encodeName(path).constData(), 0, -1, error);
    };
    m_state->zip.reset(openSource(source, ZIP_RDONLY, path));
    list();
}

Archive::Archive(QByteArray bytes, const QString &name)
    : m_state(std::make_unique<State>(State{name, std::move(bytes)}))
{
    const auto source = [this](zip_error_t *error) {
        return zip_source_buffer_create(m_state->bytes.constData(), static_cast<zip_uint64_t>(m_state->bytes.size()), 0,
                                        error);
    };
    m_state->zip.reset(openSource(source, ZIP_RDONLY, name));
    list();
}

Archive::~Archive() = default;

void Archive::list()
{
    zip_t *zip = m_state->zip.get();
    const zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > mostFilesInArchive) {
        throw Failure(
            badInput("too-many-files",
                     Text::tr("%1 holds more than %2 files.").args(m_state->name, Text::grouped(mostFilesInArchive))));
    }
    for (zip_uint64_t index = 0; std::cmp_less(index, count); ++index) {
        const char *stored = zip_get_name(zip, index, ZIP_FL_ENC_GUESS);
        if (stored == nullptr)
            throw damagedArchive(m_state->name, zip_strerror(zip));
        // Some programs on Windows store backslashes, and macOS stores accents apart from their letters.
        const QString path = QString::fromUtf8(stored).replace(u'\\', u'/').normalized(QString::NormalizationForm_C);
        if (path.startsWith(u'/') || path.startsWith(u':') || path.split(u'/').contains(".."_L1)) {
            throw Failure(badInput(
                "archive-escapes",
                Text::tr("%1 is refused, because `%2` in it leads out of its folder.").args(m_state->name, path)));
        }
        if (!path.isEmpty() && !path.endsWith(u'/'))
            m_state->indices[QDir::cleanPath(path)] = index;
    }
}

QStringList Archive::files() const
{
    QStringList paths;
    for (const auto &[path, index] : m_state->indices)
        paths.append(path);
    return paths;
}

QByteArray Archive::read(const QString &file, qint64 limit) const
{
    zip_t *zip = m_state->zip.get();
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(zip, m_state->indices.at(file), 0),
                                                                   zip_fclose);
    if (!entry)
        throw damagedArchive(m_state->name, zip_strerror(zip));
    const auto checkSize = [&](std::uint64_t size) {
        if (std::cmp_greater(size, limit)) {
            throw Failure(badInput("file-too-large",
                                   Text::tr("`%2` in %1 unpacks to more than the %3 that are left for it.")
                                       .args(m_state->name, file, Text::bytes(static_cast<std::uint64_t>(limit)))));
        }
    };
    if (zip_stat_t stated; zip_stat_index(zip, m_state->indices.at(file), 0, &stated) == 0)
        checkSize(stated.size);
    QByteArray bytes;
    std::array<char, 1 << 16> piece{};
    while (const zip_int64_t size = zip_fread(entry.get(), piece.data(), piece.size())) {
        if (size < 0)
            throw damagedArchive(m_state->name, zip_file_strerror(entry.get()));
        checkSize(static_cast<std::uint64_t>(bytes.size() + size));
        bytes.append(piece.data(), size);
    }
    return bytes;
}

QByteArray zipped(const FileTree &files)
{
    // The first day that a zip archive can state, in any time zone.
    constexpr std::time_t fixedTime = 315'619'200;
    zip_source_t *memory = nullptr;
    const auto source = [&memory](zip_error_t *error) {
        return memory = zip_source_buffer_create(nullptr, 0, 0, error);
    };
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip(openSource(source, ZIP_TRUNCATE, {}), zip_discard);
    zip_source_keep(memory);
    const auto release = qScopeGuard([memory] { zip_source_free(memory); });
    // Nothing is written to a disk here, so only memory can be lacking.
    for (const auto &[path, bytes] : files) {
        zip_source_t *content =
            zip_source_buffer(zip.get(), bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0);
        const zip_int64_t index = zip_file_add(zip.get(), path.toUtf8().constData(), content, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(content);
            throw std::bad_alloc();
        }
        zip_file_set_mtime(zip.get(), static_cast<zip_uint64_t>(index), fixedTime, 0);
    }
    if (zip_close(zip.get()) != 0)
        throw std::bad_alloc();
    std::ignore = zip.release();
    zip_stat_t status;
    if (zip_source_stat(memory, &status) != 0 || zip_source_open(memory) != 0)
        throw std::bad_alloc();
    QByteArray bytes(static_cast<qsizetype>(status.size), Qt::Uninitialized);
    bytes.resize(zip_source_read(memory, bytes.data(), status.size));
    zip_source_close(memory);
    return bytes;
}

bool isClutter(const QString &path)
{
    return std::ranges::any_of(path.split(u'/'),
                               [](const QString &part) { return part.startsWith(u'.') || part == "__MACOSX"_L1; });
}

} // namespace clatelier
