#include "course/manifest.h"

#include "course/lesson.h"
#include "experiment/files.h"

#include <QRegularExpression>

namespace clatelier {

toml::table readManifest(const QString &path)
{
    toml::table root = parseToml(readTextFile(path).text, path);
    checkFormat(root, path, lessonFormat, Text::tr("This course has format %1, and this Clatelier reads format %2."));
    return root;
}

void checkId(const QString &id, const Place &place)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(u"[a-z0-9][a-z0-9-]*"_s));
    if (!id.contains(pattern)) {
        throw Failure(badInput("bad-id", Text::tr("`%1` cannot be used as an id.").args(id),
                               Text::tr("Use only the letters `a` to `z`, digits and `-`."))
                          .at(place));
    }
}

void checkFileName(const TomlSection &section, const char *key, const QString &name)
{
    if (name.isEmpty() || name.startsWith(u'.') || name.contains(u'/') || name.contains(u'\\')) {
        section.refuse(key, "bad-file-name",
                       Text::tr("`%1` must be the name of a file, without a folder.").args(std::string(key)));
    }
}

} // namespace clatelier
