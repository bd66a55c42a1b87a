title: Lmod cannot find its Lua libraries
match:
  - "module 'posix' not found"
  - phrase: "module 'lfs' not found"
    with_any: [lmod]
  - phrase: "module 'term.core' not found"
    with_any: [lmod]
  - "no field package.preload['posix']"
cause: Lmod needs luaposix and luafilesystem for the Lua that it was configured with. They are missing on this node, or were built for another Lua version, as after an OS upgrade.
steps:
  - do: On the failing node, load it by hand; the error lists the paths searched.
    run: lua -e 'require("posix")'
changes:
  - by: admin
    do: Install `lua-posix` and `lua-filesystem` on every node. If Lua's version changed, configure and install Lmod again.
    basis: suggested
  - by: user
    when: it happens only inside a container or on another OS release
    do: "Do not carry the host's `module` function over: use `apptainer exec --cleanenv`, or submit from a node with the same OS."
    basis: suggested
sources: https://github.com/TACC/Lmod/blob/main/docs/source/030_installing.rst
examples: "/usr/bin/lua: /opt/lmod/lmod/libexec/lmod:61: module 'posix' not found:"
