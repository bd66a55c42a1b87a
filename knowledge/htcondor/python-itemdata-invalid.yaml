title: The Python bindings refuse the job's item data
match:
  - itemdata must be a list of strings or dictionaries
  - itemdata dictionaries must have string keys
  - itemdata {part} must not contain newlines
  - queue and count/itemdata are mutually exclusive
  - the queue statement can not be specified in a dictionary
  - count argument supplied to queue method conflicts with count
  - itemdata cannot be used when submitting raw ClassAds
  - Too many items in Queue itemdata element
  - QArgs cannot contain a newline character
  - description must be an htcondor2.Submit object
cause: "`Schedd.submit` takes a `Submit` object, and learns how many jobs to make from one place only: a queue statement, or `count` and `itemdata`. Items are one-line strings, or dictionaries of them."
steps:
  - do: Print the first item, and look for a trailing newline or a value that is not a string.
changes:
  - by: user
    do: Leave `queue` out of the description, strip each value, and call `schedd.submit(sub, itemdata=iter(items))`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/bindings/python/htcondor2/_schedd.py
  - https://github.com/htcondor/htcondor/blob/23.0/src/python-bindings/schedd.cpp
examples: "ValueError: itemdata values must not contain newlines"
