title: EasyBuild is missing dependencies of this software
match:
  - "Missing modules for dependencies (use --robot?)"
  - "no easyconfig file or existing module found"
  - "Failed to find easyconfig file {file} when determining module name"
cause: The dependencies are not installed, or their easyconfigs are not on the robot search path.
steps:
  - do: List what is missing.
    run: eb {easyconfig} --missing
changes:
  - by: user
    do: Add `--robot` to build them, with the directory of any easyconfigs of your own, and `module use` the tree of those already built.
    basis: upstream
sources:
  - https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/tools/robot.py
  - https://github.com/easybuilders/easybuild-docs/blob/develop/docs/using-easybuild.md
examples:
  - "ERROR: Missing dependencies: zlib/1.3-GCCcore-13.2.0 (no easyconfig file or existing module found)"
  - "Failed to find easyconfig file 'GCC-12.3.0.eb' when determining module name for: zlib"
