title: Sticky modules stay loaded after a purge
role: harmless
match:
  - "The following modules were not unloaded"
  - "Use \"module --force purge\" to unload all"
  - "Unload of sticky module skipped"
  - "Unload of super-sticky module skipped"
  - "Resetting modules to system default"
  - "sticky module '{module}' skipped"
cause: The site marks its base modules as sticky, or restores them on `module reset`, so that the scheduler and the software tree stay usable. Your other modules were unloaded as asked.
sources: https://github.com/TACC/Lmod/blob/main/messageDir/en.lua
examples: "The following modules were not unloaded:\n  (Use \"module --force purge\" to unload all):\n  1) StdEnv"
