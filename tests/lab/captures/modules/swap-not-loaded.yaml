entry: modules/swap-not-loaded
tested_on: Lmod 8.7
scenario: edb7c962e168
remedy: f57a105e2e7c
verdict: diagnosed
output: |+
  Lmod has detected the following error: Swap failed: "intel" is not loaded.



...
