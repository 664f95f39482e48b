// How names, strings, comments and numbers are written in an exported program, whatever the user has put into them.
#pragma once

#include "experiment/number.h"
#include "host/program_language.h"

#include <QSet>
#include <QStringList>

namespace clatelier {

/// Hands out identifiers that are legal in the language, and differ from each other and from the program's own.
class Identifiers
{
public:
    static Identifiers forVariables(ProgramLanguage language);
    /// Those of a struct, which the program's own are not in the way of.
    static Identifiers forFields(ProgramLanguage language);

    /// As near to `wish` as can be.
    QString take(const QString &wish);

private:
    void reserve(QStringView words);

    QSet<QString> m_taken;
};

/// Hands out names of files that need no escaping anywhere, and differ in more than case.
class FileNames
{
public:
    FileNames();

    QString take(const QString &stem, const QString &suffix);

private:
    QSet<QString> m_taken;
};

/// With its quotes.
QString stringLiteral(const QString &text, ProgramLanguage language);
/// One line, with its mark.
QString commentLine(const QString &text, ProgramLanguage language);
QString numberLiteral(Number number, ProgramLanguage language);
/// The shortest that gives this value when it is stored as a `scalar`. C and C++ get the bits of a half.
QString storedLiteral(Scalar scalar, const std::byte *from, ProgramLanguage language);

/// A program's text, made line by line.
class Listing
{
public:
    explicit Listing(ProgramLanguage language) : m_language(language) {}

    /// Several lines are indented alike.
    void add(const QString &lines);
    /// add(), after which lines are indented further.
    void open(const QString &line);
    void close(const QString &line = {});
    /// An empty line, unless one is there.
    void pause();
    /// Begins a section.
    void comment(const QString &words);
    /// Breaks the lines after commas, as they grow long.
    void addItems(const QStringList &items);

    [[nodiscard]] const QString &text() const { return m_text; }

private:
    ProgramLanguage m_language;
    QString m_text;
    qsizetype m_indent = 0;
};

} // namespace clatelier
