// A label that wraps its words, and remembers how tall that makes it.
#pragma once

#include <QLabel>

#include <map>
#include <tuple>

namespace clatelier {

/// QLabel lays rich text out twice for every question. Stacked layouts remember nothing either and ask all of their
/// pages, so one change in the window comes to hundreds of questions.
class WrappingLabel : public QLabel
{
public:
    explicit WrappingLabel(QWidget *parent = nullptr);

    [[nodiscard]] int heightForWidth(int width) const override;

private:
    /// All that a height depends on, besides the width. QLabel has no hook for when these change.
    using Makings = std::tuple<QString, Qt::TextFormat, QFont, bool, Qt::Alignment, int, int, QMargins, QSize>;

    mutable Makings m_makings;
    mutable std::map<int, int> m_heights;
};

} // namespace clatelier
