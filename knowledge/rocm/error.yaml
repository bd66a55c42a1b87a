title: A HIP call failed
role: fallback
match: ["RuntimeError: HIP error", HIP kernel errors might be asynchronously reported, HSA_STATUS_ERROR_EXCEPTION, hipErrorInvalidValue, hipErrorLaunchFailure]
cause: HIP reports errors late, so the call shown may be innocent.
steps:
  - do: Rerun like this, and paste the first error.
    run: AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=1 {program}
sources: https://github.com/ROCm/clr/blob/amd-staging/hipamd/src/hip_error.cpp
examples: "RuntimeError: HIP error: invalid argument"
