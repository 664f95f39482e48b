// The examples that come with the program.
#pragma once

#include "findings/text.h"

namespace clatelier {

struct GalleryEntry
{
    /// Its files are NAME.cl and NAME.toml.
    QString name;
    Text title;
    Text summary;
    /// Of a host program instead, whose one file is host/NAME.ENDING.
    QString hostEnding;

    /// These are Qt resources.
    [[nodiscard]] QString experimentPath() const;
    [[nodiscard]] QString programPath() const;
    [[nodiscard]] QString thumbnailPath() const;
};

/// In teaching order.
const std::vector<GalleryEntry> &galleryEntries();
/// Those, and then the host programs.
const std::vector<GalleryEntry> &allExamples();

/// The resource from which a new host program starts: `ending` is c, cpp or py.
QString hostTemplatePath(const QString &ending);

/// The text of a file of the gallery or of a ladder, with its comments in the language in force. Any other file's text
/// stays as it is.
QString withTranslatedComments(const QString &path, const QString &text);

} // namespace clatelier
