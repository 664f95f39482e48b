#include "timeline/call_model.h"

#include "editor/severity_mark.h"
#include "timeline/timeline_words.h"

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

} // namespace

void CallModel::setSubject(const TimelineSubject &subject)
{
    beginResetModel();
    m_subject = subject;
    endResetModel();
}

TimelineItem CallModel::itemAt(int row) const
{
    return listsCalls() ? m_subject.itemOfCall(row) : m_subject.itemOfCommand(row);
}

int CallModel::rowCount(const QModelIndex &parent) const
{
    if (parent.isValid() || !m_subject.observation)
        return 0;
    return static_cast<int>(listsCalls() ? m_subject.observation->calls.size()
                                         : m_subject.observation->commands.size());
}

int CallModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString CallModel::textAt(int row, int column) const
{
    if (listsCalls()) {
        const ObservedCall &call = m_subject.call(row);
        if (column == Number)
            return call.place.line > 0 ? QString::number(call.place.line) : QString();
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
    return (listsCalls() ? QStringList{tr("Line"), tr("Call"), tr("Result"), tr("Time")}
                         : QStringList{u"#"_s, tr("Command"), tr("Size"), tr("Time")})
        .value(section);
}

} // namespace clatelier
