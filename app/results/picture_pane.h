// A 2-D buffer as a heat map or an image, and a 3-D buffer slice by slice.
#pragma once

#include "results/pane.h"
#include "results/picture.h"

class QComboBox;
class QSlider;
class QSpinBox;

namespace clatelier {

class PicturePane : public Pane
{
public:
    explicit PicturePane(Colouring colouring);

    [[nodiscard]] Figure *figure() const override { return m_picture; }
    [[nodiscard]] bool canShowInputs(const Subject &subject) const override { return !inputsOf(subject).empty(); }
    [[nodiscard]] Span leavesOf(const Subject &subject) const override;
    [[nodiscard]] std::vector<ExportButton::Format> ownFormats() const override;

protected:
    void rebuild() override;
    void clear() override { m_picture->setContent({}); }

private:
    [[nodiscard]] std::vector<Track> inputsOf(const Subject &subject) const;
    /// Brings the plane and the slice controls in line with the buffer's shape and the chosen axis.
    void fitPlane();

    Colouring m_colouring;
    Picture *m_picture;
    QWidget *m_sliceBar;
    QComboBox *m_axis;
    QSlider *m_slider;
    QSpinBox *m_position;
    Plane m_plane;
    /// The sizes that m_plane is a part of: across, down and through.
    std::array<std::uint64_t, 3> m_sizes = {};
};

} // namespace clatelier
