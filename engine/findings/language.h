// Chooses the language of every Text.
#pragma once

#include <QStringList>
#include <QTranslator>

namespace clatelier {

/// Its translations are in force for as long as it lives. Needs a QCoreApplication.
class Language
{
public:
    /// The codes that have a catalogue, English first.
    static QStringList available();

    /// An empty `code` follows the system. A language without a catalogue gives English.
    explicit Language(const QString &code = {}) { select(code); }

    void select(const QString &code);
    [[nodiscard]] const QString &code() const { return m_code; }

private:
    QString m_code;
    QTranslator m_ours;
    QTranslator m_qt;
};

} // namespace clatelier
