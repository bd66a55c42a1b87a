title: The easyconfig needs an easyblock that this EasyBuild lacks
match:
  - No software-specific easyblock {class} found for
  - Failed to obtain class for {class} easyblock
cause: The easyconfig was written for a newer release or a site's own easyblock, or it omits its `easyblock` line.
steps:
  - do: See which easyblocks this installation has.
    run: eb --list-easyblocks
changes:
  - by: user
    do: Load a newer EasyBuild, add the file with `--include-easyblocks`, or name a generic one in the easyconfig, such as `easyblock = 'CMakeMake'`.
    basis: suggested
sources:
  - https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/framework/easyconfig/easyconfig.py
examples: "ERROR: Failed to process easyconfig tool-1.0.eb: No software-specific easyblock 'EB_tool' found for tool"
