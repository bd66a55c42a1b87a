title: Slurm cannot load the Lua library
match:
  - Failed to open liblua.so
  - Slurm wasn't configured against any LUA lib
cause: Lua plugins open the library of the Lua version that Slurm was built with, and it is absent here.
steps:
  - do: See which versions are installed.
    run: ldconfig -p | grep liblua
changes:
  - by: admin
    do: Install that version's library and development package on this host, or rebuild Slurm with `lua-devel` present.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/lua/slurm_lua.c
examples:
  - "slurmctld: error: Failed to open liblua.so: liblua5.3.so.0: cannot open shared object file"
