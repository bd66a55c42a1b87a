title: The font cache is being built
role: harmless
match: Building the font cache, this may take a moment
cause: It happens once, and the job goes on.
examples:
  - Building the font cache, this may take a moment
