title: EasyBuild wants a clean environment
match: "non-allowed loaded (EasyBuild-generated) modules"
cause: Loaded modules could leak into the build.
changes:
  - by: user
    do: Run `module purge`, load only EasyBuild, and try again.
    basis: upstream
sources: https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/tools/modules.py
examples: "Found one or more non-allowed loaded (EasyBuild-generated) modules in current environment:"
