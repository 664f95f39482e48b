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

    /// These are Qt resources.
    [[nodiscard]] QString experimentPath() const;
    [[nodiscard]] QString thumbnailPath() const;
};

/// In teaching order.
const std::vector<GalleryEntry> &galleryEntries();

} // namespace clatelier
