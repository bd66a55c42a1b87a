title: An EasyBuild patch does not fit the sources
match:
  - Can't determine patch level for patch
  - phrase: "Couldn't apply patch file"
    with_any: [easybuild, easyconfig, build failed, Process exited with code]
cause: The patch was made for other sources, typically after changing `version` or using `--try-software-version`.
steps:
  - do: Read the patch's heading, and check whether this version still needs it.
changes:
  - by: user
    do: Remove it from `patches` and `checksums` in your copy of the easyconfig, or remake it against these sources.
    basis: suggested
sources:
  - https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/tools/filetools.py
examples: "build failed (first 300 chars): Can't determine patch level for patch /apps/eb/tool-1.0_fix.patch from directory /tmp/tool-1.1"
