// The slider that moves through a timeline.
#pragma once

#include "replay/timeline.h"

#include <QSlider>

namespace clatelier {

/// Has a tick for each barrier, and a taller one where a group or a launch begins, as far as there is room.
class Scrubber : public QSlider
{
    Q_OBJECT

public:
    Scrubber();

    void setTimeline(const Timeline &timeline);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    std::vector<Position> m_barriers;
    std::vector<Position> m_groups;
    std::vector<Position> m_launches;
};

} // namespace clatelier
