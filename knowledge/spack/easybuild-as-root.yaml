title: EasyBuild refuses to run as root
match: "You seem to be running EasyBuild with root privileges"
cause: Builds run other people's scripts, which as root could damage the system.
changes:
  - by: admin
    do: Run it from an ordinary account that owns the software tree.
    basis: suggested
sources: https://github.com/easybuilders/easybuild-framework/blob/develop/easybuild/tools/options.py
examples: "ERROR: You seem to be running EasyBuild with root privileges which is not wise, so let's end this here."
