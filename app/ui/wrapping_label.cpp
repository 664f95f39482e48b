#include "ui/wrapping_label.h"

namespace clatelier {

WrappingLabel::WrappingLabel(QWidget *parent) : QLabel(parent)
{
    setWordWrap(true);
}

int WrappingLabel::heightForWidth(int width) const
{
    // Dragging a divider tries every width once.
    constexpr std::size_t mostWidths = 32;
    const Makings makings{text(),   textFormat(),      font(),       wordWrap(), alignment(), margin(),
                          indent(), contentsMargins(), minimumSize()};
    if (std::exchange(m_makings, makings) != makings || m_heights.size() > mostWidths)
        m_heights.clear();
    if (const auto known = m_heights.find(width); known != m_heights.end())
        return known->second;
    const int height = QLabel::heightForWidth(width);
    m_heights.emplace(width, height);
    return height;
}

} // namespace clatelier
