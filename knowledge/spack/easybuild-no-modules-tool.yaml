title: EasyBuild cannot find the modules tool
match: modules tool can not be used, {command} command is not available
cause: EasyBuild expects Lmod unless told otherwise. The site has Environment Modules, or this shell never initialised its module system.
steps:
  - do: See which system you have.
    run: module --version; echo $LMOD_CMD
changes:
  - by: user
    when: it is Environment Modules
    do: Say so.
    file: ~/.bashrc
    set: |
      export EASYBUILD_MODULES_TOOL=EnvironmentModules
      export EASYBUILD_MODULE_SYNTAX=Tcl
    basis: suggested
sources:
  - https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/tools/modules.py
examples: "ERROR: Lmod modules tool can not be used, 'lmod' command is not available"
