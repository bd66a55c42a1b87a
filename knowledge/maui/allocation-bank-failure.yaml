title: The allocation manager refused to charge the job
match:
  - "Reason: BankFailure"
  - "CannotDebitAccount"
  - "cannot create AM reservation for job"
cause: Before a job starts, its full cost is reserved with Gold or the Moab Accounting Manager. The account has too little credit, the user is not a member, or the bank is not answering.
steps:
  - do: Read the account and the bank's message. `request refused` is credit or membership; `AM failure` is the bank itself.
    run: checkjob -v {job}
changes:
  - by: user
    do: Charge an account that has credit, or ask for fewer core hours.
    file: job script
    set: "#PBS -A {account}"
    basis: suggested
  - by: admin
    do: Restart the bank or add credit, then release the job.
    apply: releasehold -a {job}
    basis: suggested
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/6.4allocationmanagement.rst
  - https://github.com/jbarber/maui/blob/master/src/moab/MAM.c
examples: 'job is deferred.  Reason:  BankFailure  (cannot debit job account)'
