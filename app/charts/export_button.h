// A button with a menu of formats: asks for a file, writes it in the background, and says why if that fails.
#pragma once

#include "ui/job_lane.h"

#include <QToolButton>

namespace clatelier {

class Banner;

class ExportButton : public QToolButton
{
    Q_OBJECT

public:
    /// Writes a file from its own copy of the data, on any thread. May throw a Failure.
    using Writer = std::function<void()>;
    /// Given the chosen path. May throw a Failure.
    using Preparer = std::function<Writer(const QString &)>;

    struct Format
    {
        Text label;
        /// The file name to suggest, with its ending.
        QString fileName;
        Preparer prepare;
    };

    /// The view as NAME.png and as NAME.svg.
    static std::vector<Format> pictureFormats(const QString &name, const Preparer &prepare);
    /// Those, and its numbers as NAME.csv.
    static std::vector<Format> chartFormats(const QString &name, const Preparer &prepare);

    /// `formats` is asked each time the menu opens.
    ExportButton(Banner *banner, std::function<std::vector<Format>()> formats);

    /// Throws a Failure for what shows at once, such as a missing folder. A later failure goes to the banner.
    void writeInBackground(const QString &path, Writer writer);
    [[nodiscard]] bool isBusy() const { return m_lane.isBusy(); }

private:
    void askForPath(const Format &format);
    void showState();

    Banner *m_banner;
    QString m_folder;
    JobLane m_lane;
};

} // namespace clatelier
