#include "results/picture_pane.h"

#include "experiment/data_file.h"
#include "ui/live.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace clatelier {

PicturePane::PicturePane(Colouring colouring)
    : m_colouring(colouring),
      m_picture(new Picture),
      m_sliceBar(new QWidget),
      m_axis(new QComboBox),
      m_slider(new QSlider(Qt::Horizontal)),
      m_position(new QSpinBox)
{
    QLabel *label = makeLabel(Text::tr("Slice at"));
    label->setWordWrap(false);
    auto *bar = new QHBoxLayout(m_sliceBar);
    bar->setContentsMargins(0, 0, 0, 0);
    for (QWidget *widget : std::initializer_list<QWidget *>{label, m_axis, m_position, m_slider})
        bar->addWidget(widget);
    column()->addWidget(m_picture);
    column()->addWidget(m_sliceBar);
    m_picture->setObjectName("picture"_L1);
    m_axis->setObjectName("sliceAxis"_L1);
    m_position->setObjectName("slicePosition"_L1);
    m_slider->setObjectName("sliceSlider"_L1);
    m_axis->addItems({u"x"_s, u"y"_s, u"z"_s});
    m_axis->setCurrentIndex(2);
    onLanguageChange(this, [this] {
        m_picture->setAccessibleName(
            (m_colouring == Colouring::Heat ? Text::tr("Heat map") : Text::tr("Image")).toString());
        m_axis->setAccessibleName(Text::tr("Axis of the slice").toString());
        m_position->setAccessibleName(Text::tr("Position of the slice").toString());
        m_slider->setAccessibleName(m_position->accessibleName());
    });

    connect(m_axis, &QComboBox::currentIndexChanged, this, &PicturePane::refresh);
    connect(m_position, &QSpinBox::valueChanged, this, &PicturePane::refresh);
    connect(m_slider, &QSlider::valueChanged, m_position, &QSpinBox::setValue);
    connect(m_picture, &Figure::zoomRequested, this, [this](const QRectF &part) {
        m_plane.across = m_plane.across.zoomed(part.left(), part.width(), m_sizes[0]);
        m_plane.down = m_plane.down.zoomed(part.top(), part.height(), m_sizes[1]);
        refresh();
    });
    connect(m_picture, &Figure::wholeRequested, this, [this] {
        m_plane.across = {0, m_sizes[0]};
        m_plane.down = {0, m_sizes[1]};
        refresh();
    });
}

Span PicturePane::leavesOf(const Subject &subject) const
{
    return m_colouring == Colouring::Pixels ? Span{0, subject.buffer().type.leaves.size()} : Pane::leavesOf(subject);
}

std::vector<ExportButton::Format> PicturePane::ownFormats() const
{
    if (m_colouring != Colouring::Pixels)
        return {};
    return {{Text::tr("Full-size image as PNG…"), subject().buffer().name + ".png"_L1,
             [buffer = subject().buffer()](const QString &path) {
                 return [buffer, path] { writeDataFile(path, buffer); };
             }}};
}

std::vector<Track> PicturePane::inputsOf(const Subject &subject) const
{
    std::vector<Track> inputs = subject.inputs();
    std::erase_if(inputs, [&](const Track &input) {
        return input.buffer.shape != subject.buffer().shape ||
               (m_colouring == Colouring::Pixels && !isPixel(input.buffer.type));
    });
    // An input says more than what a scratch buffer held at the start.
    std::ranges::stable_partition(
        inputs, [&](const Track &input) { return !input.isBefore || input.buffer.name == subject.buffer().name; });
    inputs.resize(std::min<std::size_t>(inputs.size(), m_colouring == Colouring::Pixels ? 1 : 2));
    return inputs;
}

void PicturePane::fitPlane()
{
    const Buffer &buffer = subject().buffer();
    const bool isSolid = rankOf(buffer) == 3;
    m_sliceBar->setVisible(isSolid);
    m_plane.axis = isSolid ? static_cast<std::size_t>(m_axis->currentIndex()) : 2;
    const std::array sizes = {buffer.extent(m_plane.acrossAxis()), buffer.extent(m_plane.downAxis()),
                              buffer.extent(m_plane.axis)};
    if (sizes[0] != m_sizes[0] || sizes[1] != m_sizes[1]) {
        m_plane.across = {0, sizes[0]};
        m_plane.down = {0, sizes[1]};
    }
    const int last = static_cast<int>(std::min<std::uint64_t>(sizes[2] - 1, INT_MAX));
    const int position = m_sizes[2] == 0 || m_position->value() > last ? (last + 1) / 2 : m_position->value();
    m_sizes = sizes;
    m_plane.position = static_cast<std::uint64_t>(position);
    const QSignalBlocker quietPosition(m_position);
    const QSignalBlocker quietSlider(m_slider);
    m_position->setMaximum(last);
    m_slider->setMaximum(last);
    m_slider->setValue(position);
    if (m_position->value() != position)
        m_position->setValue(position);
}

void PicturePane::rebuild()
{
    fitPlane();
    m_picture->setZoomed(m_plane.across.count < m_sizes[0] || m_plane.down.count < m_sizes[1]);
    std::vector<Track> tracks = subject().showsInputs ? inputsOf(subject()) : std::vector<Track>();
    tracks.push_back({subject().buffer(), subject().leaf});
    lane().start(
        [subject = subject(), tracks, plane = m_plane, colouring = m_colouring,
         leaves = leavesOf(subject())](const JobLane::Job &job) {
            Survey &survey = *subject.survey;
            Picture::Content content{.key = survey.summarise(subject.buffer(), leaves, job.stop()).key()};
            for (const Track &track : tracks) {
                std::optional<ColourScale> scale;
                if (colouring == Colouring::Heat) {
                    scale.emplace(&track == &tracks.back()
                                      ? survey.steadyRange(subject.index, subject.leaf, job.stop())
                                      : survey.summarise(track.buffer, {track.leaf, 1}, job.stop()).range);
                }
                content.rasters.push_back(rasterise(track, plane, scale, job.stop()));
            }
            return content;
        },
        [this](const Picture::Content &content) { m_picture->setContent(content); });
}

} // namespace clatelier
