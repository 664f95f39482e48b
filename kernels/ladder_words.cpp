#include "kernels/ladder_words.h"

#include "experiment/files.h"
#include "kernels/gallery.h"

namespace clatelier {

namespace {

struct LadderWords
{
    QString name;
    Text title;
    Text summary;
};

const std::vector<LadderWords> &wordsOfLadders()
{
    static const std::vector<LadderWords> all = {
        {u"matrix_product"_s, Text::tr("Matrix product"),
         Text::tr("Each value is needed many times, so the aim is to fetch it seldom and keep it close.")},
        {u"transpose"_s, Text::tr("Transpose"),
         Text::tr("Nothing is computed, so only the order in which memory is used decides the speed.")},
        {u"reduction"_s, Text::tr("Parallel sum"),
         Text::tr("Many numbers become one, and the aim is to add them as fast as they can be read.")},
        {u"stencil"_s, Text::tr("Stencil"),
         Text::tr("Neighbouring cells need almost the same inputs, which need not be read twice.")},
        {u"histogram"_s, Text::tr("Histogram"),
         Text::tr("All work-items count into the same few bins, and the aim is that they seldom wait for each other.")},
        {u"nbody"_s, Text::tr("N-body forces"),
         Text::tr("Every body pulls on every other, so arithmetic sets the limit and each instruction counts.")}};
    return all;
}

std::vector<LadderWords>::const_iterator findWords(const Ladder &ladder)
{
    return std::ranges::find(wordsOfLadders(), ladder.name(), &LadderWords::name);
}

} // namespace

Text titleOf(const Ladder &ladder)
{
    return findWords(ladder) == wordsOfLadders().end() ? Text::verbatim(ladder.name()) : findWords(ladder)->title;
}

Text summaryOf(const Ladder &ladder)
{
    return findWords(ladder) == wordsOfLadders().end() ? Text() : findWords(ladder)->summary;
}

Text titleOf(const Rung &rung)
{
    static const std::map<QString, Text> titles = {
        {u"naive"_s, Text::tr("Naive", "a rung of a ladder")},
        {u"coalesced"_s, Text::tr("Coalesced", "a rung of a ladder")},
        {u"tiles"_s, Text::tr("Tiles", "a rung of a ladder")},
        {u"padded"_s, Text::tr("Padding", "a rung of a ladder")},
        {u"registers"_s, Text::tr("Registers", "a rung of a ladder")},
        {u"vectors"_s, Text::tr("Vectors", "a rung of a ladder")},
        {u"double_buffer"_s, Text::tr("Double buffer", "a rung of a ladder")},
        {u"tree"_s, Text::tr("Tree", "a rung of a ladder")},
        {u"halves"_s, Text::tr("Halves", "a rung of a ladder")},
        {u"batches"_s, Text::tr("Batches", "a rung of a ladder")},
        {u"local_bins"_s, Text::tr("Local bins", "a rung of a ladder")}};
    const auto found = titles.find(rung.name);
    return found == titles.end() ? Text::verbatim(rung.name) : found->second;
}

RungSource sourceOf(const Ladder &ladder, const Rung &rung)
{
    const QString path = readExperiment(ladder.experimentPath(rung)).sourcePath();
    RungSource source{withTranslatedComments(path, readTextFile(path).text)};
    QStringList lines = source.text.split(u'\n');
    QStringList idea;
    while (!lines.isEmpty() && lines.first().startsWith("//"_L1))
        idea.append(lines.takeFirst().sliced(2).trimmed());
    source.idea = idea.join(u' ');
    source.code = lines.join(u'\n').trimmed();
    return source;
}

std::vector<Ladder> laddersInTeachingOrder()
{
    std::vector<Ladder> ladders = builtInLadders();
    std::ranges::stable_sort(ladders, {}, findWords);
    return ladders;
}

} // namespace clatelier
