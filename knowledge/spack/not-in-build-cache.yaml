title: No build cache holds a binary for this spec
match:
  - "No binary found when cache-only was specified"
  - "Please add a spack mirror to allow download of"
cause: A binary is used only if its hash matches exactly. Another compiler, OS, target or recipe version gives another hash, or no mirror is set up.
steps:
  - do: Compare the cache's hashes with those of `spack spec -l`.
    run: spack mirror list; spack buildcache list -l --allarch {name}
changes:
  - by: user
    do: Install from the `spack.lock` that filled the cache, or drop `--cache-only` to build from source.
    basis: suggested
sources: https://github.com/JCSDA/spack/blob/spack-stack-dev/lib/spack/spack/installer.py
examples: "==> Error: No binary found when cache-only was specified"
