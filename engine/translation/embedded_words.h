// Translates the words inside files that are not prose. tools/po4a cuts them into the same paragraphs.
#pragma once

#include "translation/catalogue.h"

namespace clatelier {

/// Neighbouring lines of `marker` comments are a paragraph, which is wrapped anew. The code stays as it is.
QString translateComments(const QString &code, const Translate &translate,
                          const QString &marker = QStringLiteral("//"));

/// For a file by its path, or for code in a text by its language.
QString commentMarkerOf(const QString &name);

/// Each `<text>` of a figure, unless it is in the code font.
QString translateLabels(const QString &svg, const Translate &translate);

} // namespace clatelier
