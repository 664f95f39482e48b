// The constants of OpenCL, for a client that speaks of them but never loads a driver.
#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_ext.h>
