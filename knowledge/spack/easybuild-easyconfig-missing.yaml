title: EasyBuild cannot find that easyconfig
match:
  - phrase: "One or more files not found:"
    with_any: [easybuild, easyconfigs]
cause: No file of that name is in the working directory or on the search path. The name is misspelt, or newer than this EasyBuild release.
steps:
  - do: List the easyconfigs that exist for the software.
    run: eb --search {name}
changes:
  - by: user
    do: Use a listed name, load a newer EasyBuild, or add your own directory with `--robot DIRECTORY`.
    basis: suggested
sources:
  - https://github.com/UNINETTSigma2/documentation/blob/main/software/userinstallsw/easybuild.md
  - https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/tools/filetools.py
examples: "ERROR: One or more files not found: HPL-2.3-foss-2031a.eb (search paths: /apps/easybuild/easyconfigs)"
