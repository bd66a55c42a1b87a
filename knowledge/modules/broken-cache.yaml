title: Lmod's module cache is damaged or stale
match:
  - "Spider cache fn: \"{file}\" appears broken"
  - "Spider cache appears broken"
  - "Spider search timed out"
  - phrase: "spiderT.lua:{line}: unexpected symbol"
    with_any: [lmod]
symptoms:
  - a newly installed module does not show up in module avail
  - module avail or module spider is very slow
  - I added a modulefile but module avail does not list it
cause: Lmod reads a cache in place of the module tree. It is old, missing, or was cut short when many jobs wrote it at once or the disk was full.
steps:
  - do: If this gives the right list, the cache is at fault.
    run: module --ignore_cache avail
changes:
  - by: user
    do: Delete your own cache; Lmod writes it again.
    apply: rm -rf ~/.cache/lmod ~/.lmod.d/.cache
    basis: suggested
  - by: admin
    do: Run `update_lmod_system_cache_files` after each installation, or from cron.
    basis: upstream
sources:
  - https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
  - https://github.com/TACC/Lmod/blob/main/docs/source/130_spider_cache.rst
examples: "Lmod has detected the following error: Spider cache fn: \"/home/alice/.cache/lmod/spiderT.x86_64_Linux.lua\" appears broken"
