#include "timeline/call_model.h"

#include "editor/severity_mark.h"
#include "timeline/timeline_words.h"

#include <QFileInfo>
#include <QPainter>
#include <QPixmap>

namespace clatelier {

namespace {

QPixmap pictureOfMark(Severity severity)
{
    constexpr int side = 12;
    constexpr int sharpness = 3;
    QPixmap picture(side * sharpness, side * sharpness);
    picture.setDevicePixelRatio(sharpness);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintSeverityMark(painter, {0, 0, side, side}, severity);
    return picture;
}

bool isBookkeeping(const TimelineSubject &subject, int index)
{
    const ObservedCall &call = subject.call(index);
    const auto destroys = [&](int object) {
        return subject.observation->objects.at(static_cast<std::size_t>(object)).releasedBy == index;
    };
    if (call.name.startsWith("clGet"_L1))
        return call.isIndirect || call.name.endsWith("Info"_L1);
    if (call.name.startsWith("clRetain"_L1) || call.name.startsWith("clRelease"_L1))
        return call.isIndirect && std::ranges::none_of(call.objects, destroys);
    return false;
}

QString lineOfCall(const TimelineSubject &subject, const Place &place)
{
    if (place.line <= 0)
        return {};
    return (subject.isElsewhere(place) ? QFileInfo(place.file).fileName() + u':' : QString()) +
           QString::number(place.line);
}

} // namespace

Text CallModel::titleOf(Filter filter)
{
    if (filter == Filter::Marked)
        return Text::tr("Calls with a problem");
    return filter == Filter::Main ? Text::tr("Main calls") : Text::tr("All calls");
}

void CallModel::setFilter(Filter filter)
{
    m_filter = filter;
    setSubject(TimelineSubject(m_subject));
}

int CallModel::rowOf(const TimelineItem &item) const
{
    const int wanted = listsCalls() ? item.call : item.command;
    const auto found = std::ranges::lower_bound(m_rows, wanted);
    return found != m_rows.end() && *found == wanted ? static_cast<int>(found - m_rows.begin()) : -1;
}

void CallModel::setSubject(const TimelineSubject &subject)
{
    beginResetModel();
    m_subject = subject;
    m_rows.clear();
    const std::size_t count = listsCalls()          ? subject.observation->calls.size()
                              : subject.observation ? subject.observation->commands.size()
                                                    : 0;
    for (int index = 0; std::cmp_less(index, count); ++index) {
        if (!listsCalls() || m_filter == Filter::All || (m_filter == Filter::Main && !isBookkeeping(subject, index)) ||
            subject.markOf(subject.itemOfCall(index)))
            m_rows.push_back(index);
    }
    endResetModel();
}

TimelineItem CallModel::itemAt(int row) const
{
    const int index = m_rows.at(static_cast<std::size_t>(row));
    return listsCalls() ? m_subject.itemOfCall(index) : m_subject.itemOfCommand(index);
}

int CallModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int CallModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString CallModel::textAt(int row, int column) const
{
    if (listsCalls()) {
        const ObservedCall &call = m_subject.call(itemAt(row).call);
        if (column == Number)
            return lineOfCall(m_subject, call.place);
        if (column == Time)
            return Text::duration(call.ended - call.began).toString();
        return column == Name ? call.name : resultOfCall(call);
    }
    const CommandTimes times = m_subject.timesOf(row);
    if (column == Number)
        return QString::number(row + 1);
    if (column == Time)
        return Text::duration(times.ended - times.started).toString();
    return (column == Name ? titleOfCommand : workOfCommand)(m_subject, row).toString().remove(u'`');
}

QVariant CallModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole)
        return textAt(index.row(), index.column());
    if (role == Qt::TextAlignmentRole && (index.column() == Number || index.column() == Time))
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role != Qt::DecorationRole && role != Qt::ForegroundRole)
        return {};
    const std::optional<Severity> mark = m_subject.markOf(itemAt(index.row()));
    if (role == Qt::DecorationRole)
        return mark && index.column() == Name ? pictureOfMark(*mark) : QVariant();
    if (mark)
        return tintOf(*mark).ink;
    return index.column() == Result ? Theme::current().mutedText : QVariant();
}

QVariant CallModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole && (section == Number || section == Time))
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return (listsCalls() ? QStringList{tr("Line"), titleOf(m_filter).toString(), tr("Result"), tr("Time")}
                         : QStringList{u"#"_s, tr("Command"), tr("Size"), tr("Time")})
        .value(section);
}

} // namespace clatelier
