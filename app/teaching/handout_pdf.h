// Sets a handout on pages.
#pragma once

#include "packs/handout.h"

#include <stop_token>

class QTextDocument;

namespace clatelier {

/// Throws Stopped, or a Failure.
QByteArray pdfOf(const Course &course, HandoutOrder order, const std::stop_token &stop);

/// Moves a heading, or the first line of a table, to the next page if what follows it begins there. Qt's style sheets
/// cannot ask for that. The document has its page size already.
void keepHeadingsWithText(QTextDocument &document);

} // namespace clatelier
