#include "memory/inspector.h"

#include "memory/item_block.h"
#include "trace/naming.h"
#include "ui/live.h"
#include "ui/projector.h"

#include <QScrollBar>

namespace clatelier {

namespace {

QString linkTo(const QString &address, const QString &html)
{
    return u"<a href=\"%1\" style=\"text-decoration: none\">%2</a>"_s.arg(address, html);
}

QString addressOf(EventId event, const MemoryCell &cell = {})
{
    return u"moment:%1,%2,%3,%4"_s.arg(event).arg(cell.region).arg(cell.offset).arg(cell.size);
}

QString codeSpan(const QString &code)
{
    return richText(Text::verbatim(u'`' + code + u'`'));
}

QString muted(const QString &html)
{
    return u"<span style=\"color: %1\">%2</span>"_s.arg(Theme::current().mutedText.name(), html);
}

QString heading(const QString &html, const QString &link)
{
    return u"<table width=\"100%\" cellspacing=\"0\"><tr><td>%1</td><td align=\"right\">%2</td></tr></table>"_s.arg(
        html, link);
}

QString paragraph(const QString &html, int depth = 0)
{
    return u"<p style=\"margin: 0 0 2px %1px\">%2</p>"_s.arg(depth * 14).arg(html);
}

bool isOutside(const MemoryHistory &history, const MemoryCell &cell)
{
    return cell.offset < 0 || std::cmp_greater_equal(cell.offset, history.trace().variableOf(cell.region).bytes);
}

Text idsText(const TraceLaunch &launch, const Triple &global)
{
    Triple local = {};
    Triple group = {};
    for (std::size_t axis = 0; axis < global.size(); ++axis) {
        local.at(axis) = (global.at(axis) - launch.offset.at(axis)) % launch.local.at(axis);
        group.at(axis) = (global.at(axis) - launch.offset.at(axis)) / launch.local.at(axis);
    }
    return Text::tr("global id %1, local id %2, group %3")
        .args(formatId(global, launch.dimensions), formatId(local, launch.dimensions),
              formatId(group, launch.dimensions));
}

Text doubtText(Doubts doubts, Order order)
{
    if ((doubts & Reading::Racy) != 0) {
        return order == Order::LockStep ? Text::tr("Racy: its value depends on which work-item gets there first.")
                                        : Text::tr("Racy: another order of the work-items can give another value.");
    }
    if ((doubts & Reading::Unsettled) != 0)
        return Text::tr("Its value depends on the order of the atomics.");
    return doubts != 0 ? Text::tr("It is unset, or made from what was unset.") : Text();
}

/// Writes where the value of a cell came from, as a tree of links.
class CellStory
{
public:
    explicit CellStory(const Stage &stage) : m_stage(stage), m_history(stage.history), m_trace(stage.trace) {}

    QString html(const MemoryCell &cell)
    {
        const QString title = isOutside(m_history, cell) ? codeSpan(cellName(m_trace, m_stage.launch, cell))
                                                         : valueOf(cell, m_stage.launch, m_stage.now);
        m_html = heading("<b>"_L1 + title + "</b>"_L1, linkTo(u"dismiss:"_s, richText(Text::tr("Close"))));
        if (isOutside(m_history, cell)) {
            return m_html + paragraph(richText(Text::tr("It lies outside `%1`, which has %n element(s).", nullptr,
                                                        m_history.factsOf(cell.region).count)
                                                   .args(nameOf(m_trace, m_stage.launch, cell.region))));
        }
        const EventId writer = m_history.writerOf(cell, m_stage.now);
        tellDoubts(cell, writer);
        if (writer == noId) {
            const bool isGiven = m_trace.variableOf(cell.region).isGiven(cell.offset);
            return m_html + paragraph(richText(isGiven ? Text::tr("It holds what it was given before the first launch.")
                                                       : Text::tr("Nothing has written it yet.")));
        }
        const Origins origins = originsOf(m_history, {writer, cell}, Reach::Shared);
        const Text author =
            whoAndWhere(writer, Text::tr("Written by work-item %1, line %2"), Text::tr("Written by group %1, line %2"));
        QString line = linkTo(addressOf(writer, cell), richText(author));
        if (!origins.through.empty()) {
            QStringList names;
            for (const RegionId region : origins.through)
                names.append(u'`' + QString::fromStdString(m_trace.variableOf(region).name) + u'`');
            line += muted(u" · "_s + richText(Text::tr("through %1").args(names.join(", "_L1))));
        }
        m_html += paragraph(line);
        if (origins.reads.empty())
            return m_html + paragraph(muted(richText(Text::tr("It comes from ids, arguments and constants alone."))));
        tellInputs({writer, cell});
        tellOrigins(origins, 0, 24);
        return m_html;
    }

private:
    [[nodiscard]] QString valueOf(const MemoryCell &cell, const TraceLaunch &launch, Tick now) const
    {
        const QString value = contentsOf(m_history, cell, now, 12).first;
        return codeSpan(cellName(m_trace, launch, cell) + (value.isEmpty() ? value : " = "_L1 + value));
    }

    /// In both wordings, %1 is who made the event and %2 the line.
    [[nodiscard]] Text whoAndWhere(EventId id, const Text &ofItem, const Text &ofGroup) const
    {
        const TraceEvent &event = m_trace.events[id];
        const int line = placeOfLine(m_stage.source, m_stage.timeline.lineOf(m_stage.timeline.positionOf(id))).line;
        const Text who = event.has(TraceEvent::ByGroup)
                             ? ofGroup.args(groupName(m_trace, m_trace.items[event.item].group), line)
                             : ofItem.args(itemName(m_trace, event.item), line);
        const std::uint32_t launch = m_trace.groupOf(event.item).launch;
        return launch == m_stage.group.launch ? who : Text::tr("%1, launch %2").args(who, launch + 1);
    }

    void tellDoubts(const MemoryCell &cell, EventId writer)
    {
        const Doubts doubts = contentsOf(m_history, cell, m_stage.now).second;
        if (doubts == 0 || (writer == noId && doubts == Reading::Unset))
            return;
        QString line = u"<span style=\"color: %1\">%2</span>"_s.arg(
            m_stage.theme.error.ink.name(), richText(doubtText(doubts, m_stage.timeline.order())));
        if (m_stage.timeline.order() == Order::LockStep && doubts != Reading::Unset)
            line += u' ' + linkTo(u"recorded:"_s, richText(Text::tr("See one possible order")));
        m_html += paragraph(line);
        for (const EventId access : {m_history.readerOf(cell, m_stage.now), writer}) {
            const EventId rival = rivalOf(m_history, access);
            if (rival == noId)
                continue;
            const auto party = [&](EventId id) {
                const Text words = m_trace.events[id].writes()
                                       ? whoAndWhere(id, Text::tr("the write by work-item %1, line %2"),
                                                     Text::tr("the write by group %1, line %2"))
                                       : whoAndWhere(id, Text::tr("the read by work-item %1, line %2"),
                                                     Text::tr("the read by group %1, line %2"));
                return linkTo(addressOf(id, cell), richText(words));
            };
            m_html += paragraph(party(access) + u" ⇄ "_s + party(rival));
            break;
        }
    }

    void tellInputs(const Touch &write)
    {
        const Origins inputs = originsOf(m_history, write, Reach::Inputs);
        std::map<RegionId, std::vector<MemoryCell>> cells;
        for (const Touch &read : inputs.reads) {
            if (m_trace.variableOf(read.cell.region).isGiven(read.cell.offset) && !isOutside(m_history, read.cell))
                cells[read.cell.region].push_back(read.cell);
        }
        QStringList names;
        for (auto &[region, own] : cells)
            names.append(u'`' + cellsName(m_history, m_trace.launches.front(), std::move(own)) + u'`');
        if (!names.isEmpty()) {
            const Text words = inputs.isCut ? Text::tr("Among its inputs: %1") : Text::tr("Its inputs: %1");
            m_html += paragraph(richText(words.args(names.join(", "_L1))));
        }
    }

    /// In at most `rows` lines, which the branches share.
    void tellOrigins(const Origins &origins, int depth, std::size_t rows)
    {
        const std::size_t shown = std::min(origins.reads.size(), rows);
        for (const Touch &read : origins.reads | std::views::take(shown)) {
            const Tick then = m_stage.timeline.tickOf(read.event);
            const EventId writer = m_history.writerOf(read.cell, then);
            Text whence = Text::tr("from the host");
            if (writer != noId)
                whence = whoAndWhere(writer, Text::tr("work-item %1, line %2"), Text::tr("group %1, line %2"));
            else if (isOutside(m_history, read.cell))
                whence = Text::tr("out of bounds");
            else if (!m_trace.variableOf(read.cell.region).isGiven(read.cell.offset))
                whence = Text::tr("never written");
            const QString value = valueOf(read.cell, m_trace.launchOf(m_trace.events[read.event].item), then);
            m_html +=
                paragraph(muted(u"← "_s) + linkTo(addressOf(writer == noId ? read.event : writer, read.cell), value) +
                              u"&nbsp; "_s + muted(richText(whence)),
                          depth);
            const std::size_t share = (rows - shown) / shown;
            if (writer == noId || share == 0 || depth >= 6)
                continue;
            if (const Origins further = originsOf(m_history, {writer, read.cell}, Reach::Shared, 200);
                further.reads.size() <= share)
                tellOrigins(further, depth + 1, share);
        }
        if (const auto rest = static_cast<std::int64_t>(origins.reads.size() - shown); rest > 0) {
            m_html += paragraph(
                muted(richText(origins.isCut ? Text::tr("and many more") : Text::tr("and %n more", "cells", rest))),
                depth);
        }
    }

    const Stage &m_stage;
    const MemoryHistory &m_history;
    const Trace &m_trace;
    QString m_html;
};

/// For each of the events, such as "tile 1": the loop variables that tell it from the others of its track.
QStringList loopLabelsOf(const Stage &stage, const Footprint::Track &track, std::span<const EventId> events)
{
    std::vector<EventId> samples(events.begin(), events.end());
    samples.insert(samples.end(), {track.events.front(), track.events[track.events.size() / 2], track.events.back()});
    QStringList labels(std::ssize(events));
    for (const std::uint32_t counter : stage.footprint.counters) {
        const TraceVariable &variable = stage.trace.variables[counter];
        if (!variable.shape.empty() || variable.type.leaves.size() != 1)
            continue;
        QStringList values;
        for (const EventId id : samples) {
            values.append(QString());
            for (const RegionId region : stage.timeline.privateRegionsAt(id)) {
                if (stage.trace.regions[region].variable == counter &&
                    variable.line <= stage.trace.sites[stage.trace.events[id].site].line) {
                    const MemoryCell whole{region, 0, static_cast<std::uint32_t>(variable.bytes)};
                    values.back() = contentsOf(stage.history, whole, stage.timeline.tickOf(id), 6).first;
                }
            }
        }
        QStringList distinct = values;
        distinct.removeDuplicates();
        distinct.removeAll(QString());
        for (qsizetype index = 0; index < labels.size() && distinct.size() > 1; ++index) {
            if (!values[index].isEmpty())
                labels[index] += QString::fromStdString(variable.name) + u'=' + values[index] + u' ';
        }
    }
    return labels;
}

/// All the elements of a track, such as `in[0..2, 11]`, where that is short; else `otherwise`.
Text extentOf(const Stage &stage, const Footprint::Track &track, const Text &otherwise)
{
    if (track.elements.size() > 256)
        return otherwise;
    const std::int64_t size = stage.history.factsOf(track.region).elementSize;
    std::vector<MemoryCell> cells;
    cells.reserve(track.elements.size());
    for (const std::int64_t element : track.elements)
        cells.push_back({track.region, element * size, static_cast<std::uint32_t>(size)});
    const QString name = cellsName(stage.history, stage.launch, std::move(cells));
    return name.size() > 24 ? otherwise : Text::verbatim(u'`' + name + u'`');
}

/// A column with the accesses around the present.
QString trackHtml(const Stage &stage, const Footprint::Track &track, std::ptrdiff_t rows)
{
    const Timeline &timeline = stage.timeline;
    const Tick before = timeline.tickBefore(stage.view.position);
    const std::ptrdiff_t total = std::ssize(track.events);
    const std::ptrdiff_t present =
        std::ranges::partition_point(track.events, [&](EventId id) { return timeline.tickOf(id) < before; }) -
        track.events.begin();
    const std::ptrdiff_t count = std::min(total, rows);
    const std::ptrdiff_t first = std::clamp(present - ((count - 1) / 2), std::ptrdiff_t{0}, total - count);
    const std::span<const EventId> events = std::span(track.events).subspan(first, count);
    const QStringList labels = loopLabelsOf(stage, track, events);
    const Text verb = track.writes ? Text::tr("writes") : Text::tr("reads");
    QString html = u"<b style=\"color: %1\">%2</b>"_s.arg(stage.tintOf(track.region).ink.name(), richText(verb));
    if (count < total)
        html += u' ' +
                muted(richText(extentOf(stage, track, Text::tr("%1–%2 of %3").args(first + 1, first + count, total))));
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        const Tick tick = timeline.tickOf(events[index]);
        const bool isNow = tick >= before && tick < stage.now;
        const QString name = cellName(stage.trace, stage.launch, cellOf(stage.trace.events[events[index]]));
        const QString link = linkTo(addressOf(events[index]), codeSpan(name));
        html += "<br>"_L1 + (labels[index].isEmpty() ? QString() : muted(codeSpan(labels[index]))) +
                (isNow ? "<b>"_L1 + link + u"&nbsp;◂</b>"_s : link);
    }
    return html;
}

QString itemStory(const Stage &stage, QSize room, bool canClose)
{
    if (stage.footprint.item == noId)
        return paragraph(muted(richText(Text::tr("Step or play to run the kernel, or click a cell or a work-item."))));
    const ItemStatus status = stage.timeline.statusOf(stage.selected, stage.view.position);
    QString html = heading("<b>"_L1 + richText(Text::tr("Work-item %1").args(itemName(stage.trace, stage.selected))) +
                               "</b>&nbsp; "_L1 + muted(richText(describeStatus(stage.timeline, stage.source, status))),
                           canClose ? linkTo(u"dismiss:"_s, richText(Text::tr("Close"))) : QString());
    const std::vector<Footprint::Track> &tracks = stage.footprint.tracks;
    if (tracks.empty())
        return html + paragraph(muted(richText(Text::tr("It touches nothing but its private memory."))));
    const std::ptrdiff_t abreast = std::clamp<std::ptrdiff_t>(room.width() / 112, 1, std::ssize(tracks));
    const std::ptrdiff_t bands = (std::ssize(tracks) + abreast - 1) / abreast;
    const std::ptrdiff_t rows = std::clamp<std::ptrdiff_t>(((room.height() - 30) / 15 / bands) - 1, 3, 24);
    html += "<table cellspacing=\"0\"><tr>"_L1;
    for (std::ptrdiff_t index = 0; index < std::ssize(tracks); ++index) {
        if (index > 0 && index % abreast == 0)
            html += "</tr><tr>"_L1;
        html += u"<td style=\"white-space: pre; font-size: %1px; padding-right: %2px\">%3</td>"_s
                    .arg(qRound(11 * typeScale()))
                    .arg(room.width() > 600 ? 28 : 10)
                    .arg(trackHtml(stage, tracks[index], rows));
    }
    return html + "</tr></table>"_L1;
}

} // namespace

Text describeTarget(const MemoryHistory &history, const FlatSource &source, const Viewpoint &view, const Target &target)
{
    const Timeline &timeline = history.timeline();
    const Trace &trace = history.trace();
    const TraceLaunch &launch = trace.launches[trace.groups[timeline.groupAt(view.position)].launch];
    switch (target.kind) {
    case Target::Kind::Cell: {
        const QString name = cellName(trace, launch, target.cell);
        if (isOutside(history, target.cell))
            return Text::tr("%1 is out of bounds.").args(name);
        const Tick now = timeline.tickAfter(view.position);
        const auto [value, doubts] = contentsOf(history, target.cell, now);
        const EventId writer = history.writerOf(target.cell, now);
        const EventId last = writer != noId ? writer : history.readerOf(target.cell, now);
        Text who = writer != noId ? Text::tr("Last written by work-item %1.") : Text::tr("Last read by work-item %1.");
        who = last == noId ? Text() : who.args(itemName(trace, trace.events[last].item));
        return Text::joined({Text::verbatim(name + " = "_L1 + value), doubtText(doubts, timeline.order()), who},
                            u"\n"_s);
    }
    case Target::Kind::Item:
        return Text::joined({idsText(launch, globalIdOf(trace, target.id)),
                             describeStatus(timeline, source, timeline.statusOf(target.id, view.position))},
                            u"\n"_s);
    case Target::Kind::Unrecorded:
        return Text::joined({idsText(launch, target.place), Text::tr("It was not simulated.")}, u"\n"_s);
    case Target::Kind::Group:
        return Text::tr("Go to work-group %1").args(groupName(trace, target.id));
    case Target::Kind::Pan:
        return Text::tr("Show %1").args(cellName(trace, launch, target.cell));
    case Target::Kind::Fold:
        return view.showsAllVariables ? Text::tr("Show only the variables that fit") : Text::tr("Show all variables");
    case Target::Kind::None:
        break;
    }
    return {};
}

Inspector::Inspector()
{
    setObjectName("inspector"_L1);
    setOpenLinks(false);
    setFrameShape(NoFrame);
    setMinimumSize(160, 60);
    document()->setDocumentMargin(7);
    onLanguageChange(this, [this] { setAccessibleName(tr("The selected cell or work-item")); });
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &address) {
        const QStringList numbers = address.path().split(u',');
        if (address.scheme() == "recorded"_L1)
            Q_EMIT recordedOrderChosen();
        else if (address.scheme() == "dismiss"_L1)
            Q_EMIT dismissed();
        else if (numbers.size() == 4)
            Q_EMIT momentChosen(numbers[0].toUInt(),
                                {numbers[1].toUInt(), numbers[2].toLongLong(), numbers[3].toUInt()});
    });
}

void Inspector::tell(const Stage &stage, bool canClose)
{
    const QString story =
        stage.view.cell ? CellStory(stage).html(*stage.view.cell) : itemStory(stage, size() / typeScale(), canClose);
    const QString html = u"<style>a { color: %1; }</style><div style=\"font-size: %2px\">%3</div>"_s.arg(
        stage.theme.accent.ink.name(), QString::number(qRound(12 * typeScale())), story);
    if (std::exchange(m_html, html) == html)
        return;
    const int scrolled = stage.view.cell ? 0 : verticalScrollBar()->value();
    setHtml(html);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace clatelier
