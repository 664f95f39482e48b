#include "editor/python_shape.h"

#include "editor/code_shape.h"

#include <QList>

#include <utility>
#include <vector>

namespace clatelier {

namespace {

struct PythonScan
{
    /// Of the comment or string that is still open, or -1.
    qsizetype prose = -1;
    std::vector<qsizetype> openBrackets;
    /// The first and the last byte of the last statement, or -1.
    qsizetype first = -1;
    qsizetype last = -1;
};

/// Just past the comment or string at `begin`, or -1 while it is open.
qsizetype pythonProseEnd(QByteArrayView text, qsizetype begin)
{
    if (text[begin] == '#')
        return text.indexOf('\n', begin);
    const QByteArray quote(text.sliced(begin).startsWith(QByteArray(3, text[begin])) ? 3 : 1, text[begin]);
    for (qsizetype at = begin + quote.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == '\n' && quote.size() == 1)
            return at;
        if (text.sliced(at).startsWith(quote))
            return at + quote.size();
    }
    return -1;
}

PythonScan scanPython(QByteArrayView text)
{
    PythonScan scan;
    bool isBetweenStatements = true;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '\n' && scan.openBrackets.empty() && (at == 0 || text[at - 1] != '\\'))
            isBetweenStatements = true;
        if (byte == ' ' || byte == '\t' || byte == '\n')
            continue;
        if (byte != '#' && std::exchange(isBetweenStatements, false))
            scan.first = at;
        if (byte == '#' || byte == '"' || byte == '\'') {
            const qsizetype end = pythonProseEnd(text, at);
            if (end < 0) {
                scan.prose = at;
                break;
            }
            at = end - 1;
        } else if (byte == '(' || byte == '[' || byte == '{') {
            scan.openBrackets.push_back(at);
        } else if ((byte == ')' || byte == ']' || byte == '}') && !scan.openBrackets.empty()) {
            scan.openBrackets.pop_back();
        }
        if (byte != '#')
            scan.last = at;
    }
    return scan;
}

qsizetype startOfLineAt(QByteArrayView text, qsizetype position)
{
    return text.first(position).lastIndexOf('\n') + 1;
}

int indentationOfLineAt(QByteArrayView text, qsizetype position)
{
    int column = 0;
    for (qsizetype at = startOfLineAt(text, position); text[at] == ' ' || text[at] == '\t'; ++at)
        column += text[at] == ' ' ? 1 : indentStep - (column % indentStep);
    return column;
}

} // namespace

bool endsInPythonProse(QByteArrayView before)
{
    return scanPython(before).prose >= 0;
}

int pythonIndentationAfter(QByteArrayView before)
{
    const PythonScan scan = scanPython(before);
    if (scan.prose >= 0) {
        // A long string is mostly a kernel.
        const QByteArrayView inside = before.sliced(std::min(scan.prose + 3, before.size()));
        return inside.trimmed().isEmpty() ? indentationOfLineAt(before, scan.prose) : indentationAfter(inside, ' ');
    }
    if (scan.last < 0)
        return 0;
    if (!scan.openBrackets.empty()) {
        const qsizetype open = scan.openBrackets.back();
        const QString head = QString::fromUtf8(before.first(open + 1).sliced(startOfLineAt(before, open)));
        return open == scan.last ? indentationOfLineAt(before, open) + indentStep : static_cast<int>(head.size());
    }
    const int indentation = indentationOfLineAt(before, scan.first);
    if (before[scan.last] == ':')
        return indentation + indentStep;
    qsizetype end = scan.first;
    while (end < before.size() && isWordByte(before[end]))
        ++end;
    const QByteArrayView word = before.first(end).sliced(scan.first);
    const bool endsBlock = QList<QByteArrayView>{"return", "pass", "break", "continue", "raise"}.contains(word);
    return std::max(indentation - (endsBlock ? indentStep : 0), 0);
}

} // namespace clatelier
