#include "kernels/gallery.h"

#include "translation/embedded_words.h"

#include <QFileInfo>

namespace clatelier {

QString GalleryEntry::experimentPath() const
{
    return ":/kernels/"_L1 + name + ".toml"_L1;
}

QString GalleryEntry::programPath() const
{
    return ":/kernels/host/"_L1 + name + u'.' + hostEnding;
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
        {u"hello"_s, Text::tr("Hello, work-items"),
         Text::tr("Each work-item prints its global id, its group and its place in the group.")},
        {u"smoothing"_s, Text::tr("Smoothing a signal"),
         Text::tr("A weighted mean cleans up noisy readings from a CSV file, with its weights in constant memory.")},
        {u"mandelbrot"_s, Text::tr("Mandelbrot set"),
         Text::tr("A launch in two dimensions draws the fractal, with a work-item for each pixel.")},
        {u"image_filter"_s, Text::tr("Image filter"),
         Text::tr("An edge filter outlines a picture in ink, using images and a sampler.")},
        {u"swirl"_s, Text::tr("Swirl"),
         Text::tr("A linear sampler stirs a picture, with an argument that changes in each step.")},
        {u"life"_s, Text::tr("Game of Life"),
         Text::tr("Cells live and die on two grids that are swapped after each generation.")},
        {u"heat"_s, Text::tr("Spreading heat"), Text::tr("A stencil lets heat flow through a metal plate.")},
        {u"double_slit"_s, Text::tr("Double slit"),
         Text::tr("Waves pass through two slits and interfere behind them.")},
        {u"orbital"_s, Text::tr("Hydrogen orbital"),
         Text::tr("A launch in three dimensions fills a cube with the wave of an electron.")},
        {u"monte_carlo_pi"_s, Text::tr("Darts for π"),
         Text::tr("Random darts estimate π, with a 64-bit hash from an included file.")},
        {u"reduction"_s, Text::tr("Parallel sum"),
         Text::tr("Two launches add up a million numbers, using local memory and barriers.")},
        {u"histogram"_s, Text::tr("Histogram"),
         Text::tr("Atomic functions let many work-items count into the same bins.")},
        {u"matrix_product"_s, Text::tr("Tiled matrix product"),
         Text::tr("Work-groups share tiles of two matrices in local memory.")},
        {u"nbody"_s, Text::tr("Galaxy"),
         Text::tr("An n-body simulation on structs, in which every star pulls on every other.")},
        {u"ray_tracer"_s, Text::tr("Ray tracer"),
         Text::tr("Rays bounce between shiny spheres and cast shadows on a chequered floor.")},
    };
    return entries;
}

const std::vector<GalleryEntry> &allExamples()
{
    static const std::vector<GalleryEntry> entries = [] {
        std::vector<GalleryEntry> all = galleryEntries();
        all.push_back(
            {u"two_queues"_s, Text::tr("Two queues"),
             Text::tr("A host program in C++ uploads the next piece of data while a kernel works on the last."),
             u"cpp"_s});
        all.push_back(
            {u"event_graph"_s, Text::tr("A graph of events"),
             Text::tr("A host program in Python orders the commands of an out-of-order queue with wait lists."),
             u"py"_s});
        return all;
    }();
    return entries;
}

QString hostTemplatePath(const QString &ending)
{
    return ":/kernels/host/new."_L1 + ending;
}

QString withTranslatedComments(const QString &path, const QString &text)
{
    const QLatin1StringView name = path.startsWith(":/kernels/ladders/"_L1) ? "/ladders.po"_L1 : "/gallery.po"_L1;
    const QString catalogue = ":/kernels/translations/"_L1 + currentLanguage() + name;
    if (!path.startsWith(":/kernels/"_L1) || !QFileInfo::exists(catalogue))
        return text;
    return translateComments(text, readCatalogue(catalogue),
                             path.endsWith(".toml"_L1) || path.endsWith(".py"_L1) ? u"#"_s : u"//"_s);
}

} // namespace clatelier
