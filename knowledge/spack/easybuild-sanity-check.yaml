title: The installation lacks what its easyconfig expects
weight: broad
match:
  - phrase: "Sanity check failed"
    with_any: [easybuild, build failed (first, easyconfig]
cause: The build ended, but an expected file is absent or a test command failed, often because an optional part was silently skipped.
changes:
  - by: user
    do: Search the build log for the missing item. If this version really installs other files, correct `sanity_check_paths` and rerun with `--module-only`.
    basis: suggested
sources: https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/framework/easyblock.py
examples: "== FAILED: Installation ended unsuccessfully: build failed (first 300 chars): Sanity check failed: no file found at 'bin/tool'"
