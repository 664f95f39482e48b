#include "cli/cli_fixture.h"

namespace clatelier {

namespace {

TEST_F(Cli, PortsACudaProgram)
{
    using testing::HasSubstr;
    write("add.cu", "\xEF\xBB\xBF__global__ void add(int *a)\r\n{ a[threadIdx.x] = 1; }\r\n"
                    "int main() { int *a; cudaMalloc(&a, 12); add<<<10, 3>>>(a); }\r\n");
    const CliAnswer printed = cli("port add.cu");
    EXPECT_EQ(printed.status, 0);
    EXPECT_EQ(printed.error, "");
    EXPECT_EQ(printed.out, "__kernel void add(__global int *a)\n{ a[get_local_id(0)] = 1; }\n\n"
                           "// add: global = [30], local = [3]\n// cudaMalloc -> clCreateBuffer\n");

    write("add.cl", "mine");
    const CliAnswer refused = cli("port add.cu --out . --json");
    EXPECT_EQ(refused.status, 2);
    EXPECT_EQ(refused.ofFinding("id"), "would-overwrite");
    EXPECT_EQ(read("add.cl"), "mine");
    const CliAnswer saved = cli("port add.cu --out . --force --json");
    EXPECT_EQ(saved.json["source"_L1].toString().toUtf8(), read("add.cl"));
    EXPECT_EQ(saved.json["launches"_L1][0]["global"_L1], QJsonArray{30});
    EXPECT_EQ(saved.json["changes"_L1][2]["opencl"_L1].toString(), u"get_local_id(0)"_s);
    EXPECT_THAT(read("add.toml").toStdString(), HasSubstr("kernel = \"add\""));

    write("warp.cu", "__global__ void k(int *a)\n{ *a = __shfl_sync(~0u, 1, 0); }\n");
    const CliAnswer flagged = cli("port warp.cu");
    EXPECT_EQ(flagged.status, 1);
    EXPECT_THAT(flagged.error, testing::AllOf(HasSubstr("warp.cu:2:8"), HasSubstr("__shfl_sync")));
    EXPECT_EQ(cli("port none.cu --json").ofFinding("id"), "missing-file");
}

} // namespace

} // namespace clatelier
