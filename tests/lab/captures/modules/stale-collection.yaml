entry: modules/stale-collection
tested_on: Lmod 8.7
scenario: c961f5d5c6b0
remedy: ff535ea92fb4
verdict: diagnosed
output: |+
  Restoring modules from user's default
  Lmod Warning: You have no modules loaded because the collection "default" is
  empty!



  Lmod Warning: The following modules were not loaded: gcc




...
