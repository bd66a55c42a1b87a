title: The offload code is too large to compile with full debugging data
match: is too large for Clang to process
cause: With `-g`, Intel's compilers embed so much debugging data in the device code that an intermediate file passes Clang's size limit.
changes:
  - by: user
    do: Add `-fno-system-debug` beside `-g`, and if that is not enough, `--offload-compress`.
    basis: reported
sources:
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/aurora/known-issues.md
examples: "error: file '/tmp/icpx-41ab/wrapper-77c1.bc' is too large for Clang to process"
