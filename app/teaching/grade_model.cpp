#include "teaching/grade_model.h"

#include "ui/theme.h"

namespace clatelier {

void GradeModel::setSubmissions(const std::vector<Submission> &submissions)
{
    beginResetModel();
    m_rows.clear();
    for (const Submission &submission : submissions)
        m_rows.push_back({{submission}});
    endResetModel();
}

void GradeModel::setGrade(std::size_t row, const Grade &grade)
{
    m_rows.at(row) = {grade, true};
    Q_EMIT dataChanged(index(static_cast<int>(row), Points), index(static_cast<int>(row), Verdict));
}

std::vector<Grade> GradeModel::grades() const
{
    std::vector<Grade> done;
    for (const Row &row : m_rows) {
        if (row.isDone)
            done.push_back(row.grade);
    }
    return done;
}

std::vector<Grade> GradeModel::gradesOfStudent(int row) const
{
    const Student &student = m_rows.at(static_cast<std::size_t>(row)).grade.submission.student;
    std::vector<Grade> done;
    for (const Row &each : m_rows) {
        if (each.isDone && each.grade.submission.student == student)
            done.push_back(each.grade);
    }
    return done;
}

void GradeModel::retranslate()
{
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, Columns - 1);
    if (!m_rows.empty())
        Q_EMIT dataChanged(index(0, Points), index(rowCount({}) - 1, Verdict));
}

int GradeModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int GradeModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : Columns;
}

QVariant GradeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto &[grade, isDone] = m_rows.at(static_cast<std::size_t>(index.row()));
    if (role == Qt::ForegroundRole && index.column() == Verdict && grade.hasPassed)
        return Theme::current().success.ink;
    // A tool tip is rich text, and a name is the student's to choose.
    if (role == Qt::ToolTipRole && (index.column() == Name || (index.column() == Verdict && isDone)))
        return QString("<p>"_L1 + data(index, Qt::DisplayRole).toString().toHtmlEscaped());
    if (role != Qt::DisplayRole && role != sortRole)
        return {};
    switch (index.column()) {
    case Name:
        return role == sortRole ? QVariant(index.row()) : grade.submission.student.name.simplified();
    case LessonId:
        return grade.submission.lesson;
    case Points:
        if (role == sortRole)
            return grade.points;
        return grade.isGraded && !grade.submission.lesson.isEmpty()
                   ? Text::verbatim(u"%1 / %2"_s).args(grade.points, grade.mostPoints).toString()
                   : QString();
    default:
        return isDone ? (grade.hasPassed ? Text::tr("Passed.") : grade.findings.at(0).title).toString().remove(u'`')
                      : QString();
    }
}

QVariant GradeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Student"), tr("Lesson"), Text::tr("Points", "of a grade").toString(),
                       Text::tr("Result", "of a case").toString()}
        .value(section);
}

} // namespace clatelier
