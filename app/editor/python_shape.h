// What half-written Python tells about the next line. `before` is the UTF-8 text from the start of the document.
#pragma once

#include <QByteArrayView>

namespace clatelier {

/// In a comment or a string.
bool endsInPythonProse(QByteArrayView before);

/// In columns, for the line that follows `before`.
int pythonIndentationAfter(QByteArrayView before);

} // namespace clatelier
