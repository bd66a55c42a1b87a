title: The Python bindings' schedd transaction is missing or already open
match:
  - Job queue attempt without active transaction
  - Transaction already in progress for schedd
cause: The old `queue()` calls work only inside `with schedd.transaction()`, and only one transaction may be open at a time, across threads too.
steps:
  - do: Look for a nested `with` block, a `txn` used after its block, or threads that submit at once.
changes:
  - by: user
    do: Use `schedd.submit(sub)`, which needs no transaction, from one thread at a time.
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/23.0/src/python-bindings/schedd.cpp
examples: "RuntimeError: Transaction already in progress for schedd."
