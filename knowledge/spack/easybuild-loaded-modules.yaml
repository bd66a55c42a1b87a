title: EasyBuild wants a clean environment
match:
  - "non-allowed loaded (EasyBuild-generated) modules"
  - "environment variables without matching loaded module"
cause: Loaded modules could leak into the build.
changes:
  - by: user
    do: Run `module purge`, load only EasyBuild, and try again.
    basis: upstream
sources:
  - https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/tools/modules.py
  - https://github.com/easybuilders/easybuild-docs/blob/develop/docs/detecting-loaded-modules.md
examples:
  - "Found one or more non-allowed loaded (EasyBuild-generated) modules in current environment:"
  - "ERROR: Found defined $EBROOT* environment variables without matching loaded module: $EBROOTGCC"
