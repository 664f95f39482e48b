#include "source/build_log.h"

#include "support/findings.h"

#include <QStringList>

namespace clatelier {

namespace {

// The macro and the header put line 3 of the main file on line 6 of what a device compiles.
FlatSource loggedSource()
{
    return FlatSource({u"/k/main.cl"_s,
                       u"#include \"lib.h\"\n"
                       "kernel void k(global float *a) {\n"
                       "    a[0] = max(a[1], 1.0);\n"
                       "    a[1] = f(lost);\n"
                       "}\n"_s,
                       u"-DN=4"_s,
                       {{u"/k/lib.h"_s, u"// lib\nfloat f(float x);\n"_s}}});
}

std::string summaryOf(const QString &log, bool buildFailed = true)
{
    std::string summary;
    for (const Finding &finding : findingsInBuildLog(log, loggedSource(), buildFailed)) {
        summary += idOf(finding) + (finding.isError() ? " error " : " warning ") + finding.place.file.toStdString() +
                   ':' + std::to_string(finding.place.line) + ':' + std::to_string(finding.place.column) + ';';
    }
    return summary;
}

TEST(BuildLog, ReadsEachVendorsLines)
{
    const QStringList lines = {
        u"error: /home/a b/.cache/pocl/kcache/tempfile_X.cl:6:12 <Spelling=/usr/share/pocl/include/_builtin_renames.h:"
        "89:24>: call to '_cl_max' is ambiguous"_s,
        u"error: /tmp/tempfile_X.cl:6:12: call to 'max' is ambiguous"_s,
        u"input.cl:6:12: error: call to 'max' is ambiguous"_s,
        u"<kernel>:6:12: error: call to 'max' is ambiguous"_s,
        u"/tmp/comgr-1a2b/input/CompileSource:6:12: error: call to 'max' is ambiguous"_s,
        u"1:6:12: error: call to 'max' is ambiguous"_s,
        u"<program source>:6:12: error: call to 'max' is ambiguous"_s,
        u"BC-src-code:6:12: error: call to 'max' is ambiguous"_s,
        u":6:12: error: call to 'max' is ambiguous"_s,
        u"C:\\Temp\\OCL1.cl:6:12: error: call to 'max' is ambiguous"_s};
    for (const QString &line : lines) {
        const QString log = line + "\r\n    a[0] = max(a[1], 1.0);\n           ^~~\n"
                                   "cl_kernel.h:3:9: note: candidate function\n1 error generated.\n"
                                   "error: Compiler frontend failed (error code 63)\n"_L1;
        EXPECT_EQ(summaryOf(log), "double-literal-ambiguous error /k/main.cl:3:22;") << line.toStdString();
        const Finding finding = findingsInBuildLog(log, loggedSource(), true).at(0);
        EXPECT_EQ(finding.ownWords, line);
        EXPECT_TRUE(finding.fix);
    }
}

TEST(BuildLog, JoinsTheWrappedLinesOfOlderAmd)
{
    EXPECT_EQ(summaryOf(u"\"/tmp/OCL9395T11.cl\", line 6: warning: double-precision constant is\n"
                        "          represented as single-precision constant because double is not\n"
                        "          enabled\n      a[0] = max(a[1], 1.0);\n                       ^\n\n"
                        "\"/tmp/OCL9395T11.cl\", line 7: error: identifier \"lost\" is\n          undefined\n"_s),
              "undeclared-name error /k/main.cl:4:14;double-literal warning /k/main.cl:3:22;");
}

TEST(BuildLog, PlacesWhatTheLinkerMisses)
{
    const std::string expected = "function-without-body error /k/main.cl:4:12;";
    EXPECT_EQ(summaryOf(u"Error(s) while linking: \nCannot find symbol f in kernel library\n"_s), expected);
    EXPECT_EQ(summaryOf(u"<kernel>:7:12: warning: implicit declaration of function 'f' is invalid in C99\n"
                        "ptxas fatal   : Unresolved extern function 'f'\n"_s),
              expected);
}

TEST(BuildLog, GivesOneFindingWhereADeviceWordsAFaultDifferently)
{
    const FlatSource dash({u"/k/main.cl"_s, u"kernel void k(global float *a) {\na[0] = a[1] – 1;\n}"_s});
    EXPECT_THAT(idsOf(findingsInBuildLog(u"error: /tmp/t.cl:2:12: expected ';' after expression\n"
                                         "error: /tmp/t.cl:2:13: expected expression\n"
                                         "Device pthread failed to build the program\n"_s,
                                         dash, true)),
                testing::ElementsAre("typographic-dash"));
    const FlatSource late({u"/k/main.cl"_s, u"void g(void) { f(); }\nvoid f(void) {}"_s});
    EXPECT_THAT(idsOf(findingsInBuildLog(u"input.cl:1:16: error: implicit declaration of function 'f' is invalid\n"
                                         "input.cl:2:6: error: conflicting types for 'f'\n"_s,
                                         late, true)),
                testing::ElementsAre("used-before-definition"));
}

TEST(BuildLog, ExplainsTheLimitsOfADevice)
{
    const QString log = u"ptxas error   : Entry function 'k' uses too much shared data (0x3d0904 bytes, 0x38c00 max)"_s;
    EXPECT_EQ(summaryOf(log), "too-much-local-memory error /k/main.cl:2:13;");
    const Finding finding = findingsInBuildLog(log, loggedSource(), true).at(0);
    EXPECT_EQ(finding.kind, FindingKind::DeviceLimit);
    EXPECT_THAT(wordsOf(finding), testing::HasSubstr("4000004 bytes of local memory, and this device has 232448"));
    EXPECT_EQ(summaryOf(u"input.cl:3:1: error: use of type 'double' requires cl_khr_fp64 support"_s),
              "double-not-supported error /k/lib.h:2:1;");
}

TEST(BuildLog, DropsNoiseButNeverAFailure)
{
    const QString noise = u"(): Warning: Function k is a kernel, so overriding noinline attribute.\n"_s;
    EXPECT_EQ(summaryOf(noise, false), "");
    EXPECT_EQ(summaryOf(u"input.cl:3:7: warning: something new [-Wnew]"_s, false),
              "compiler-warning warning /k/lib.h:2:7;");
    EXPECT_EQ(summaryOf(noise), "build-failed error /k/main.cl:0:0;");
    EXPECT_EQ(summaryOf({}), "build-failed error /k/main.cl:0:0;");
    EXPECT_EQ(summaryOf(u"input.cl:999:999: error: far away"_s), "compiler-error error /k/main.cl:0:0;");
    EXPECT_EQ(summaryOf(u"opencl-c.h:6:1: error: in its own header"_s), "compiler-error error /k/main.cl:0:0;");
}

} // namespace

} // namespace clatelier
