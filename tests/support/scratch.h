// Files and surroundings for tests, apart from those of the user who runs them.
#pragma once

#include <QTemporaryDir>

namespace clatelier {

/// A folder that goes when the test ends. Its name has a space and an accent, as users' folders do.
class Scratch
{
public:
    Scratch();

    [[nodiscard]] QString path(const QString &name = {}) const;
    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &bytes) const; // NOLINT(modernize-use-nodiscard)
    [[nodiscard]] QByteArray read(const QString &name) const;

private:
    QTemporaryDir m_folder;
};

/// A path in the project's checkout.
QString projectPath(const QString &relative);

/// Points settings, data and state at `home`, and fixes the language.
void isolateUser(const Scratch &home);

} // namespace clatelier
