// The code around one complaint, as an entry of the catalogue looks at it and mends it.
#pragma once

#include "findings/text.h"
#include "protocol/source_messages.h"

#include <QRegularExpression>

namespace clatelier {

/// Offsets are bytes of the flat source. Patterns see it without comments and without what is inside quotes, one
/// character for each byte.
class Scene
{
public:
    Scene(const std::string &source, const QString &code, const CompilerDiagnostic &complaint);

    /// What to underline.
    ByteRange range;
    /// For %1, %2, … in the entry's texts.
    QStringList arguments;
    /// The fix, if there is one.
    std::vector<ByteEdit> edits;

    [[nodiscard]] const CompilerDiagnostic &complaint() const { return *m_complaint; }
    [[nodiscard]] QString text(ByteRange bytes) const;
    /// Null outside the source.
    [[nodiscard]] QChar at(std::int64_t offset) const;

    [[nodiscard]] ByteRange whole() const { return {0, m_code->size()}; }
    /// Without its line end.
    [[nodiscard]] ByteRange lineAt(std::int64_t offset) const;
    /// From the `;` or brace before the complaint to the one after it, without either.
    [[nodiscard]] ByteRange statement() const;
    /// The brackets of any kind that most closely enclose `offset`, themselves included; -1 if there are none.
    [[nodiscard]] ByteRange bracketsAround(std::int64_t offset) const;
    /// The braces of the function that the complaint is in; -1 if there are none.
    [[nodiscard]] ByteRange functionBody() const;
    /// What stands between the commas in the brackets that open at `offset`, without the spaces around it.
    [[nodiscard]] std::vector<ByteRange> listAt(std::int64_t offset) const;
    /// The argument or parameter that `offset` lies in; -1 if there is none.
    [[nodiscard]] ByteRange itemAround(std::int64_t offset) const;

    [[nodiscard]] QList<QRegularExpressionMatch> find(const QRegularExpression &pattern, ByteRange within) const;
    [[nodiscard]] QList<QRegularExpressionMatch> find(const QString &pattern, ByteRange within) const;

    void replace(ByteRange bytes, const QString &replacement);
    void insert(std::int64_t offset, const QString &addition) { replace({offset, offset}, addition); }

private:
    [[nodiscard]] ByteRange trimmed(ByteRange bytes) const;

    const std::string *m_source;
    const QString *m_code;
    const CompilerDiagnostic *m_complaint;
};

ByteRange bytesOf(const QRegularExpressionMatch &match, int group = 0);

} // namespace clatelier
