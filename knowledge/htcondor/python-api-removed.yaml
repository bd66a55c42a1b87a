title: The script uses a part of the Python bindings that was removed
match:
  - "'Schedd' object has no attribute 'transaction'"
  - "'Schedd' object has no attribute 'xquery'"
  - "'Schedd' object has no attribute 'submitMany'"
  - "'Submit' object has no attribute 'queue'"
  - "'Submit' object has no attribute 'queue_with_itemdata'"
  - "module 'htcondor2' has no attribute"
  - "module 'classad2' has no attribute"
cause: Version 2 of the bindings dropped the long-deprecated calls, among them transactions, `Submit.queue()` and `xquery()`.
steps:
  - do: Look the missing name up in the migration guide.
changes:
  - by: user
    do: Submit with `schedd.submit(htcondor.Submit(...))`, and query with `schedd.query()`.
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/apis/python-bindings/api/version2/migration-guide.rst
examples:
  - "AttributeError: 'Schedd' object has no attribute 'transaction'"
