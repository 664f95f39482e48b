#include "kernels/gallery.h"

namespace clatelier {

QString GalleryEntry::experimentPath() const
{
    return ":/kernels/"_L1 + name + ".toml"_L1;
}

QString GalleryEntry::thumbnailPath() const
{
    return ":/kernels/thumbnails/"_L1 + name + ".png"_L1;
}

const std::vector<GalleryEntry> &galleryEntries()
{
    static const std::vector<GalleryEntry> entries = {
        {u"first_kernel"_s, Text::tr("First kernel"),
         Text::tr("A million work-items each work out one element of an array.")},
    };
    return entries;
}

} // namespace clatelier
