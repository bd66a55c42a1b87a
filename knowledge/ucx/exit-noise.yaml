title: UCX found memory still registered at exit
role: harmless
match:
  - destroying inuse address
  - "apid {id} is not released, refcount"
cause: A GPU buffer or shared segment was still in UCX's cache when the program ended or aborted. It is harmless; a failure has its own message further up.
changes:
  - by: user
    do: Hide UCX's warnings.
    file: job script
    set: export UCX_LOG_LEVEL=error
    basis: suggested
sources:
  - https://github.com/NVIDIA-developer-blog/code-samples/issues/21
  - https://github.com/ARCHER2-HPC/archer2-docs/blob/main/docs/known-issues/index.md
examples: "memtype_cache.c:137  UCX  WARN  destroying inuse address:0x7f1000000000"
