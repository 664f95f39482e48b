// The hand-ins as a table, which fills in as they are graded.
#pragma once

#include "grading/grader.h"

#include <QAbstractTableModel>

namespace clatelier {

class GradeModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, LessonId, Points, Verdict, Columns };
    /// What a column is sorted by.
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setSubmissions(const std::vector<Submission> &submissions);
    void setGrade(std::size_t row, const Grade &grade);
    /// Those that are done, in the order of the rows.
    [[nodiscard]] std::vector<Grade> grades() const;
    /// Those that are done, of the student in that row.
    [[nodiscard]] std::vector<Grade> gradesOfStudent(int row) const;
    void retranslate();

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row
    {
        Grade grade;
        bool isDone = false;
    };

    std::vector<Row> m_rows;
};

} // namespace clatelier
