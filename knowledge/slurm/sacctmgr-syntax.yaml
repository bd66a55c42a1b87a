title: sacctmgr did not understand a condition or option
match:
  - Use keyword 'set' to modify value
  - Use keyword 'where' to modify condition
  - phrase: "Unknown option:"
    with_any:
      - sacctmgr
  - phrase: "Unknown condition:"
    with_any:
      - sacctmgr
  - "You didn't give me anything to set"
  - "End your option with an '=' sign"
  - "Need name of account or wckey to add"
  - "No conditions given to remove, not executing"
  - "There was a problem with your 'where' options"
  - "Mixing Account and WCKeys is not allowed"
  - "If you are changing a users name you can only specify 1 user at a time"
  - "Can't modify the name of an account"
  - "Can't modify the cluster of an account"
  - "is not a valid option for the root association of a cluster"
  - "Need name of cluster to add"
  - "Need name of account to add"
cause: The word is misspelt, is on the wrong side of `set`, or does not apply to that kind of record. Some limits exist only on a QOS.
changes:
  - by: user
    do: Write `sacctmgr modify ENTITY where CONDITIONS set VALUES`, and give resource limits as TRES, such as `GrpTRES=cpu=64,gres/gpu=4`.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/sacctmgr/account_functions.c
examples:
  - |2
     Unknown option: MaxGPUs=4
     Use keyword 'where' to modify condition
