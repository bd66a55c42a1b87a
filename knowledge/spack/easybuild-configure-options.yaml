title: The software's configure script does not know an option
match: Found unrecognized configure options
cause: EasyBuild 5 checks for options that `configure` ignores. They were renamed or removed in this version of the software.
steps:
  - do: In the unpacked sources, look for the present names.
    run: ./configure --help
changes:
  - by: user
    do: Correct or remove them in the easyconfig's `configopts`.
    basis: suggested
sources:
  - https://github.com/easybuilders/easybuild-docs/blob/develop/docs/easybuild-v5/enhancements.md
examples: "Found unrecognized configure options: --enable-fc, --with-old-io"
