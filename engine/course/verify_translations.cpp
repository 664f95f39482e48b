// The part of `verify` that holds a course's translations against its text.
#include "course/course_translation.h"
#include "course/verify.h"

namespace clatelier {

namespace {

void compareTexts(const CourseText &original, const CourseText &translation, const QString &catalogue, Findings &faults)
{
    if (!translation.untranslated.isEmpty()) {
        faults.push_back(
            badInput("untranslated",
                     Text::tr("Paragraphs without a fresh translation: %1.").args(translation.untranslated.size()),
                     Text::tr("Readers get them in the original language. The first is quoted below."))
                .at({catalogue})
                .quoting(translation.untranslated.first())
                .asWarning());
    }
    const Passages ours = original.allPassages();
    const Passages theirs = translation.allPassages();
    const auto addressesOf = [](const Passage &passage) {
        return addressesIn((QStringList(passage.text) + passage.choices).join("\n\n"_L1));
    };
    for (std::size_t index = 0; index < ours.size(); ++index) {
        if (ours[index].kind != Passage::Kind::Code &&
            !std::ranges::is_permutation(addressesOf(ours[index]), addressesOf(theirs[index]))) {
            faults.push_back(
                badInput("translated-link", Text::tr("A translation does not have the links of its original."))
                    .at({catalogue})
                    .quoting(theirs[index].text));
        }
    }
}

} // namespace

Findings verifyTranslations(const Course &course)
{
    Findings faults;
    for (const QString &language : languagesOf(course)) {
        const Course other = translated(course, language, &faults);
        const auto catalogueOf = [&](const QString &name) {
            return u"%1/translations/%2/%3.po"_s.arg(course.folder, language, mainLessonOf(name));
        };
        compareTexts(course.text, other.text, catalogueOf(u"course"_s), faults);
        compareTexts(course.glossary, other.glossary, catalogueOf(u"course"_s), faults);
        for (const Lesson &lesson : course.lessons)
            compareTexts(lesson.text, other.at(lesson.id).text, catalogueOf(lesson.id), faults);
    }
    return faults;
}

} // namespace clatelier
