// What brackets and semicolons alone tell about half-written code: its indentation, and the call being typed.
#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace clatelier {

inline constexpr int indentStep = 4;

// `before` is always the UTF-8 text from the start of the document up to the place in question.

bool endsInCommentOrString(QByteArrayView before);

/// In columns, for a line that follows `before` and whose first character is `first`.
int indentationAfter(QByteArrayView before, char first);

struct OpenCall
{
    QString name;
    int namePosition = 0;
    /// Counts from 0.
    int argument = 0;
};

/// The innermost call whose parenthesis is still open.
std::optional<OpenCall> openCallAtEnd(QByteArrayView before);

struct TextSpan
{
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// Where a declaration has the parameter that takes `argument`.
std::optional<TextSpan> parameterSpan(const QString &signature, int argument);

bool isWordByte(char byte);

} // namespace clatelier
