title: Maui's configure cannot find Torque's libraries
match: "can't find pbs-config or libpbs.a"
cause: Maui links against Torque, and configure found no `pbs-config` under the given prefix or on the PATH.
steps:
  - do: Look for it. If it is absent, Torque's development package is not installed.
    run: command -v pbs-config
changes:
  - by: admin
    do: Install Torque's development files and give the prefix above their bin directory.
    apply: ./configure --with-pbs={prefix}
    basis: upstream
sources:
  - https://github.com/jbarber/maui/blob/master/configure.ac
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/pbsintegration.rst
examples: 'configure: error: can''t find pbs-config or libpbs.a'
