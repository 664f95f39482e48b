// A source with all that it needs to run, as texts for the board; and the way back into a student's foreign folder.
#pragma once

#include "classroom/board.h"
#include "experiment/experiment.h"

namespace clatelier {

/// How a host program is run.
struct SceneProgram
{
    QString fileName;
    QStringList arguments;
    QStringList compilerOptions;
    QString input;
    /// Only those variables that change which devices the program is offered travel.
    std::map<QString, QString> environment;

    [[nodiscard]] QString toText() const;
    /// Without a name where `text` holds none that could be a program's.
    static SceneProgram fromText(const QString &text);
};

struct ClassScene
{
    QString fileName;
    QString code;
    /// An experiment file; empty where there is no launch.
    QString launch;
    /// The headers and the data files: a JSON object of Base64 texts, by path.
    QString files;
    /// Of a host program, which is then this file or one of `files`: a SceneProgram. Empty for a kernel.
    QString program;

    [[nodiscard]] BoardTexts toTexts() const;
    static ClassScene on(const Board &board);
    bool operator==(const ClassScene &) const = default;
};

/// `code` stands for the experiment's source, and `openFiles` for what is on disk. Only what the code includes and the
/// launch reads goes along. What does not fit, or is a header outside the source's folder, is named in `leftOut`.
ClassScene packScene(const Experiment &experiment, const QString &code,
                     const std::map<QString, QString> &openFiles = {}, QStringList *leftOut = nullptr);

/// The texts of those of its files that are code, by their paths from the source's folder.
std::map<QString, QString> partsOf(const ClassScene &scene);

/// `front` is the file of the program that is shown. `parts` are the others: by the path in or under the program's
/// folder, the contents of each, or nothing for what is on disk.
ClassScene packProgram(const QString &programPath, const SceneProgram &program, const QString &front,
                       const QString &code, const std::map<QString, std::optional<QByteArray>> &parts,
                       QStringList *leftOut = nullptr);

/// Where its source belongs in `folder`, whatever name it came with.
QString sourcePathOf(const ClassScene &scene, const QString &folder);
/// For that source. A guess without a launch where it has none that can be read.
Experiment launchOf(const ClassScene &scene, const QString &folder);
/// Replaces all that is in `folder` with its headers and data files. Throws a Failure, also where `folder` does not lie
/// within one that is marked as foreign.
void unpackFiles(const ClassScene &scene, const QString &folder);
/// The same with its source and its launch. Returns the file to open: the program, if it has one.
QString unpackScene(const ClassScene &scene, const QString &folder);

} // namespace clatelier
