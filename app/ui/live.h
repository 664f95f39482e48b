// Keeps widgets in step with the language and the theme.
#pragma once

#include "findings/text.h"

class QLabel;
class QWidget;

namespace clatelier {

/// Calls `update` now, and after each change of language for as long as `widget` lives.
void onLanguageChange(QWidget *widget, std::function<void()> update);
/// The same for the theme.
void onThemeChange(QWidget *widget, std::function<void()> update);

/// Rich text in which `code` has the code font.
QString richText(const Text &text);

/// Shows `text` now and in every later language, until another is given.
void setLiveText(QLabel *label, const Text &text);
/// A wrapping label with live text. See applyTheme() for roles.
QLabel *makeLabel(const Text &text, const char *role = nullptr);

} // namespace clatelier
