entry: modules/collection-missing
tested_on: Lmod 8.7
scenario: 465234ee1069
remedy: '165849377052'
verdict: diagnosed
output: |+
  Lmod has detected the following error: User module collection: "md" does not
  exist.
    Try "module savelist" for possible choices.



...
